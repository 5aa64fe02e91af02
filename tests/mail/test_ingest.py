"""A store that an earlier parser filled knows its mail when it is fetched again."""

import pytest

from tests.office import Office, make_mail


@pytest.mark.parametrize("missing", [(), ("Message-ID",), ("Message-ID", "Date")])
def test_mail_with_an_earlier_fingerprint_is_neither_stored_nor_triaged_again(home, missing):
    office, mail = Office(home), make_mail("Could you send me the plan?")
    for name in missing:
        del mail[name]
    office.deliver(mail)
    assert len(office.triage()) == 1
    store = office.service.store
    store.execute("UPDATE messages SET fingerprint = ?", ["0f" * 16])

    office.deliver(b"Received: by mx.example.com\n" + mail.as_bytes())
    assert office.triage() == []
    assert store.value("SELECT count(*) FROM messages") == 1

    mail.set_content("Other words under the same headers.")
    office.deliver(mail)
    office.sync()
    assert store.value("SELECT count(*) FROM messages") == 2
