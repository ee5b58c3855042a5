"""A small made-up memory, regular enough for statistics to learn from."""

from itertools import product

from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

EN_AR = LanguagePair("en", "ar")
_SUBJECTS = {
    "the minister": "الوزير",
    "the engineer": "المهندس",
    "the teacher": "المعلم",
    "the doctor": "الطبيب",
    "the manager": "المدير",
}
_VERBS = {"signed": "وقع", "read": "قرأ", "sent": "أرسل", "wrote": "كتب"}
_OBJECTS = {
    "the annual report": "التقرير السنوي",
    "the purchase order": "أمر الشراء",
    "the letter": "الرسالة",
    "his contract": "عقده",
}
_PLACES = {"in Cairo": "في القاهرة", "yesterday": "أمس", "in the office": "في المكتب", "today": "اليوم"}
PAIRS = [
    (f"{who.capitalize()} {did} {what} {where}.", f"{_VERBS[did]} {_SUBJECTS[who]} {_OBJECTS[what]} {_PLACES[where]}.")
    for who, did, what, where in product(_SUBJECTS, _VERBS, _OBJECTS, _PLACES)
]
UNSEEN = ("The doctor sent the purchase order in Cairo.", "أرسل الطبيب أمر الشراء في القاهرة.")
SEEN = [pair for pair in PAIRS if pair != UNSEEN]
# This client has "zabun" for "customer", where the model has "amil".
CUSTOMER = "الزبون"
_DEEDS = {"paid": "دفع", "arrived": "وصل", "left": "غادر", "called": "اتصل", "agreed": "وافق", "returned": "عاد"}
_TIMES = {"yesterday": "أمس", "today": "اليوم", "at noon": "ظهرا", "at night": "ليلا"}
CUSTOMER_UNITS = [
    (f"The customer {deed} {time}.", f"{verb} {CUSTOMER} {adverb}.")
    for time, adverb in _TIMES.items()
    for deed, verb in _DEEDS.items()
]


def confirm(memory, source, target):
    return memory.confirm(TaggedText(source), TaggedText(target), EN_AR)


def filled(memory, pairs=SEEN):
    with memory.store.writing():
        for pair in pairs:
            confirm(memory, *pair)
    return memory
