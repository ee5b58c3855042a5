import pytest

from workbench.text.chats import message_starts


def messages(*lines):
    return [line[start:] for line, start in zip(lines, message_starts(lines), strict=True)]


@pytest.mark.parametrize(
    "head",
    [
        "[05/01/2023, 8:02:11 AM] Mona Ali: ",
        "5/1/23, 8:02\N{NARROW NO-BREAK SPACE}AM - +20 100 555 0101: ",
        "[08:02, 05.01.2023] Mona: ",
        "\N{RIGHT-TO-LEFT MARK}[٥/١/٢٠٢٣، ٨:٠٢ ص] منى: ",
        "[2023-01-05 08:02] mona: ",
        "[08:02] <mona> ",
        "(08:02:11) Mona: ",
        "08:02\tMona\t",
        "08:02:11 From Mona to Everyone: ",
        "Mona (08:02): ",
    ],
)
def test_only_the_message_follows_a_time_and_a_sender(head):
    assert messages(head + "Come at 9:30: I'm in", "and bring it", head + "ok") == [
        "Come at 9:30: I'm in",
        "and bring it",
        "ok",
    ]


@pytest.mark.parametrize("header", ["Mona Ali, [05.01.2023 08:02]", "Mona — Today at 8:02 AM", "[8:02 AM] Mona Ali"])
def test_a_line_that_only_names_the_sender_has_nothing_to_translate(header):
    assert messages(header, "hello", header, "again") == ["", "hello", "", "again"]


def test_an_agenda_is_no_chat():
    lines = ["[09:00] Opening: a welcome", "[10:00] Keynote: the year ahead", "05/01/2023 08:02 - the doors open"]
    assert messages(*lines) == lines


def test_a_chat_is_delivered_with_its_times_and_senders_to_the_letter(cli, tmp_path):
    head = "5/1/23, 08:02 - +20 100 555 0101: "
    chat = tmp_path / "chat.txt"
    chat.write_text(f"{head}Thank you.\n{head}<Media omitted>\n", "utf-8")
    assert cli("extract", chat).stdout == "Thank you.\t\n"
    first, second = cli("translate", chat).stdout.splitlines()
    assert first.startswith(head + "شكر")  # thanks
    assert second == f"{head}<Media omitted>"
