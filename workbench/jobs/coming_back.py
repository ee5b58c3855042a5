"""Which of a job's files a returned one is, under whatever name it has come back."""

from contextlib import suppress
from dataclasses import replace

from workbench.documents.formats import is_bilingual, is_trados_package, office_suffix
from workbench.documents.xliff.handoff import is_handoff_of
from workbench.documents.xliff.trados_package import with_file
from workbench.errors import UserError
from workbench.jobs.export import is_table_job
from workbench.jobs.job import Job
from workbench.jobs.opening import Drafters, segments_for
from workbench.jobs.revision import shared_words
from workbench.jobs.source_file import SourceFile
from workbench.storage.files import naming

_LEAST_SHARE = 0.5


def returned_as(job: Job, drafters: Drafters, file: SourceFile) -> tuple[int, SourceFile] | None:
    """The file's number, and the file under its name in the job. None for a review document or a colleague's XLIFF."""
    with naming(file.name):
        if office_suffix(file.name, file.data) == ".docx" or is_handoff_of(job.id, file.data):
            return None
        shares = {}
        for number in job.file_names:
            own, segments = job.store.file(number), job.file_segments(number)
            # An agency often sends back only the file that it has corrected.
            is_part = is_trados_package(own.name, own.data) and file.name.lower().endswith(".sdlxliff")
            if is_part and (package := with_file(own.data, file.data, job.languages)):
                # The same document for another language, or another document, may have had the same name.
                shared, _, new = shared_words(segments, segments_for(job, drafters, file, number))
                if shared >= _LEAST_SHARE * new:
                    return number, replace(own, data=package)
            is_table = is_table_job(own, segments)
            is_alike = office_suffix(own.name, own.data) == office_suffix(file.name, file.data)
            if (is_table and is_alike) or (is_bilingual(own.name, own.data) and own.format is file.format):
                with suppress(*[UserError] * (len(job.file_names) > 1)):
                    shared, old, new = shared_words(segments, segments_for(job, drafters, file, number))
                    shares[number] = shared / max(old, new, 1)
        best = max(shares, key=shares.__getitem__, default=None)
        if best is None or shares[best] < _LEAST_SHARE:
            raise UserError("this is no bilingual file of this job. If its source was revised, take it as that.")
    return best, replace(file, name=job.file_names[best])
