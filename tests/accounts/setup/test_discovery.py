"""Finding an address's servers."""

import pytest

from mailagent.accounts import providers
from mailagent.accounts.setup import autoconfig
from mailagent.config.account import Account, Server
from mailagent.errors import MailagentError
from tests.accounts.setup.script import ADDRESS, User, add
from tests.servers.issuer import Issuer


def document(*servers, root="<clientConfig>"):
    entries = "".join(
        f"<{tag} type='{kind}'><hostname>{host}</hostname><port>{port}</port>"
        f"<socketType>{socket}</socketType><username>{user}</username></{tag}>"
        for kind, host, port, socket, user in servers
        for tag in ["outgoingServer" if kind == "smtp" else "incomingServer"]
    )
    return 200, f"\n<?xml version='1.0'?>{root}<emailProvider>{entries}</emailProvider></clientConfig>"


GOOD = ("imap", "mail.example.com", 993, "SSL", "%EMAILADDRESS%")


@pytest.fixture
def site(certificate):
    with Issuer(certificate.context) as server:
        server.look_up = lambda *paths, ca_file=certificate.ca_file: autoconfig.look_up(
            ADDRESS, [server.url + path for path in paths], ca_file
        )
        yield server


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("a@GMail.com", "gmail"),
        ("a@hotmail.co.uk", "outlook"),
        ("a@me.com", "icloud"),
        ("a@fastmail.fm", "fastmail"),
        ("a@yahoo.com.tw", "yahoo"),
        ("a@pm.me", "proton"),
        ("a@yahoo.co.jp", None),
        ("a@gmail.com.example", None),
        ("gmail.com@example.com", None),
    ],
)
def test_a_provider_is_known_by_the_domain(address, name):
    assert providers.of_address(address) == (name and providers.named(name))


@pytest.mark.parametrize("provider", providers.PROVIDERS, ids=lambda provider: provider.name)
def test_every_preset_is_encrypted_and_has_a_page_that_says_it_is_untried(provider, request):
    account = Account("a", ADDRESS, provider.imap, provider.smtp)
    assert "none" not in (account.imap_server.security, account.smtp_server.security)
    assert providers.of_account(account) == provider
    page = (request.config.rootpath / "docs" / "providers" / f"{provider.name}.md").read_text()
    assert "never been tried" in page and provider.imap in page and provider.smtp in page


def test_only_https_is_asked_and_the_database_does_not_learn_the_address():
    *own, database = autoconfig.lookup_urls("sam+x@bücher.example")
    assert all(url.startswith("https://") and "sam%2Bx" in url for url in own)
    assert database.startswith("https://") and database.endswith("/xn--bcher-kva.example")


def test_the_safest_servers_are_taken_and_placeholders_filled(site):
    site.pages["/a"] = document(
        ("pop3", "pop.example.com", 995, "SSL", ""),
        ("imap", "plain.example.com", 143, "plain", ""),
        ("imap", "late.example.com", 143, "STARTTLS", ""),
        ("imap", "imap.%EMAILDOMAIN%", 993, "SSL", "%EMAILLOCALPART%"),
        ("smtp", "smtp.example.com", 587, "STARTTLS", "%EMAILADDRESS%"),
        root="<clientConfig xmlns='urn:example'>",
    )
    found = site.look_up("/a")
    assert found.imap == Server("imap.example.com", 993, "tls", "me")
    assert found.smtp == Server("smtp.example.com", 587, "starttls", "")


@pytest.mark.parametrize(
    "page",
    [
        (404, document(GOOD)[1]),
        (200, "<html>Welcome<br></html>"),
        (200, "<?xml version='1.0' encoding='nonsense'?><a/>"),
        document(("imap", "mail.example.com", 143, "plain", "")),
        document(("imap", "mail.example.com", "many", "SSL", "")),
        document(("imap", "good.example@other.example", 993, "SSL", "")),
        document(("imap", "mail.example.com", 993, "SSL", "a&#10;b")),
    ],
)
def test_a_useless_answer_gives_way_to_the_next_place(site, page):
    site.pages = {"/a": page, "/b": document(("imap", "b.example.com", 993, "SSL", "")), "/c": document(GOOD)}
    assert site.look_up("/a", "/b", "/c").imap.host == "b.example.com"


def test_a_redirect_is_followed_within_https_only(site, issuer):
    issuer.pages["/a"] = site.pages["/a"] = document(GOOD)
    site.pages["/in"] = (302, "", {"Location": "/a"})
    site.pages["/out"] = (302, "", {"Location": f"{issuer.url}/a"})
    assert site.look_up("/in").imap.host == "mail.example.com"
    with pytest.raises(MailagentError):
        site.look_up("/out")
    with pytest.raises(MailagentError, match="HTTPS only"):
        autoconfig.look_up(ADDRESS, [f"{issuer.url}/a"])
    assert issuer.paths == []


def test_settings_from_an_untrusted_host_are_not_taken(site):
    site.pages["/a"] = document(GOOD)
    with pytest.raises(MailagentError, match="not trusted"):
        site.look_up("/a", ca_file="")


def test_found_servers_are_shown_before_the_login_goes_there(
    home, site, certificate, tls_dovecot, monkeypatch
):
    monkeypatch.setattr(autoconfig, "lookup_urls", lambda address: [f"{site.url}/none", f"{site.url}/a"])
    site.pages["/a"] = document(("imap", "127.0.0.1", tls_dovecot.tls_port, "SSL", "%EMAILLOCALPART%"))
    user = User(("Where", "look"), ("Use the servers", "use"), ("calendar", "none"))
    added = add(home, user, ca_file=certificate.ca_file, password_command="echo correct-horse")
    assert added.account.imap == f"imaps://me@127.0.0.1:{tls_dovecot.tls_port}"
    assert f"127.0.0.1:{tls_dovecot.tls_port}" in user.questions[1].about and "Reading works" in user.seen


def test_when_nothing_is_found_the_servers_are_asked_for(home, site, certificate, monkeypatch):
    monkeypatch.setattr(autoconfig, "lookup_urls", lambda address: [f"{site.url}/a", f"{site.url}/b"])
    user = User(
        ("Where", "look"),
        ("Where", ""),
        ("IMAP server", "mail.example.com:143"),
        ("IMAP login", "corp\\sam lee"),
        ("SMTP server", ""),
        ("SMTP login", ""),
        ("calendar", "none"),
    )
    account = add(home, user, ca_file=certificate.ca_file, password_command="true", test=False).account
    assert account.imap_server == Server("mail.example.com", 143, "starttls", "corp\\sam lee")
    assert account.smtp_server == Server("smtp.example.com", 465, "tls", "corp\\sam lee")
