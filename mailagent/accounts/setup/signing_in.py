"""Leads the user through an OAuth sign-in, and stages what it brings for the keyring."""

import time
from dataclasses import replace

from mailagent.accounts import providers
from mailagent.accounts.oauth.browser import BrowserSignIn, has_browser, open_browser
from mailagent.accounts.oauth.client import Grant, OAuthClient
from mailagent.accounts.oauth.device import DeviceSignIn
from mailagent.accounts.oauth.issuers import Issuer, issuer_of
from mailagent.accounts.setup.dialogue import SetupQuestion
from mailagent.accounts.setup.session import SetupFlags, SetupSession
from mailagent.accounts.system_keyring import account_entry
from mailagent.config.account import Account
from mailagent.errors import MailagentError

BROWSER_SECONDS = 600


def sign_in(session: SetupSession, account: Account, before: Account, given: SetupFlags) -> Account:
    """`before` is the account as it was, whose issuer and client are the defaults."""
    dialogue, provider = session.dialogue, providers.of_account(account)
    scope = given.oauth_scope or before.oauth_scope

    def located(name: str) -> tuple[Account, Issuer]:
        changed = replace(account, oauth=name, oauth_client_id="?", oauth_scope=scope)
        return changed, issuer_of(changed)

    about = "google, microsoft, or the https:// address of an OpenID issuer."
    question = SetupQuestion("Who signs you in", about, before.oauth, flag="--oauth")
    preset = provider.oauth if provider and not before.oauth else ""
    account, issuer = dialogue.ask(question, located, given.oauth or preset)
    about = provider.oauth_help if provider else ""
    question = SetupQuestion("Your OAuth client id", about, before.oauth_client_id, flag="--client-id")
    account = replace(account, oauth_client_id=dialogue.ask(question, str, given.client_id))
    client = OAuthClient(
        issuer.token_url, account.oauth_client_id, _client_secret(session, account, issuer, given)
    )
    way = given.sign_in or _choose_way(session, issuer)
    if way == "device":
        grant = _by_device(session, account, issuer, client)
    else:
        grant = _by_browser(session, account, issuer, client, paste=way == "paste")
    session.stage(account_entry(account), grant.dump())
    session.interface.tell("Signed in.", "done")
    return account


def _client_secret(session: SetupSession, account: Account, issuer: Issuer, given: SetupFlags) -> str:
    if issuer.has_client_secret is False:
        return given.client_secret
    earlier = Grant.load(session.keyring.get(account_entry(account)))
    kept = earlier.client.secret if earlier and earlier.client.id == account.oauth_client_id else ""
    about = "Leave it empty to keep the one you have." if kept else "It is kept in the keyring."
    if not kept and not issuer.has_client_secret:
        about += " Leave it empty if the client has none."
    optional = bool(kept) or not issuer.has_client_secret
    question = SetupQuestion(
        "The client secret", about, secret=True, optional=optional, flag="--client-secret-stdin"
    )
    return session.dialogue.ask(question, str.strip, given.client_secret) or kept


def _choose_way(session: SetupSession, issuer: Issuer) -> str:
    here = [("browser", "In a browser on this machine")]
    elsewhere = [("device", "With a code, on any device")] if issuer.device_url else []
    if session.interface.attended:
        elsewhere.append(("paste", "In a browser elsewhere, pasting an address back"))
    return session.dialogue.choose(
        "Where do you sign in?", here + elsewhere if has_browser() else elsewhere + here
    )


def _by_device(session: SetupSession, account: Account, issuer: Issuer, client: OAuthClient) -> Grant:
    if not issuer.device_url:
        raise MailagentError(f"{account.oauth} gives no device code for mail; use --sign-in browser or paste")
    flow = DeviceSignIn(account, issuer, client)
    session.interface.show_link("Open this page on any device, and enter the code.", flow.link, flow.code)
    session.interface.tell("Waiting for the sign-in…", "working")
    return flow.wait(session.interface.pause)


def _by_browser(
    session: SetupSession, account: Account, issuer: Issuer, client: OAuthClient, paste: bool
) -> Grant:
    interface = session.interface
    with BrowserSignIn(account, issuer, client) as flow:
        if paste:
            interface.show_link("Open this page in any browser, and sign in.", flow.link)
            about = "The browser ends on a page that does not load. Paste its address here."
            question = SetupQuestion(
                "The browser's last address", about, secret=True, flag="--sign-in browser"
            )
            return flow.finish(session.dialogue.ask(question, flow.require_ours))
        interface.show_link("Sign in on this page. If no browser opens, open it yourself.", flow.link)
        open_browser(flow.link)
        interface.tell("Waiting for the sign-in…", "working")
        deadline = time.time() + BROWSER_SECONDS
        while time.time() < deadline:
            if address := flow.arrival(0.2):
                return flow.finish(address)
            interface.pause(0)
    raise MailagentError("the browser did not come back in time; sign in again")
