"""The system's keyring. An entry's name has the login and the host, so no other host gets its secret."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from mailagent.config.account import Account
from mailagent.config.calendar import CalendarConfig
from mailagent.errors import MailagentError

SERVICE = "mailagent"
API_KEY = "anthropic"


class NoKeyring(MailagentError):
    """The machine has no keyring, or it is locked."""


def account_entry(account: Account) -> str:
    server = account.imap_server or account.smtp_server
    return f"{'oauth' if account.oauth else 'mail'}:{account.login}@{server.host if server else ''}"


def calendar_entry(calendar: CalendarConfig) -> str:
    return f"calendar:{calendar.username}@{urlsplit(calendar.place).hostname}"


class Keyring:
    def get(self, entry: str) -> str | None:
        with _explained():
            import keyring

            return keyring.get_password(SERVICE, entry)

    def set(self, entry: str, value: str) -> None:
        with _explained():
            import keyring

            keyring.set_password(SERVICE, entry, value)
        # The back end that switches the keyring off takes everything and keeps nothing.
        if self.get(entry) != value:
            raise NoKeyring("the keyring did not keep the secret; use a command in its place")

    def delete(self, entry: str) -> None:
        if self.get(entry) is not None:
            with _explained():
                import keyring

                keyring.delete_password(SERVICE, entry)

    def backend(self) -> str:
        """The name of a keyring that answers. Raises `NoKeyring`."""
        self.get(API_KEY)
        import keyring

        found = keyring.get_keyring()
        if type(found).__module__ == "keyring.backends.null":
            raise NoKeyring("the keyring is switched off; use a command in its place")
        return str(found.name)


class StagedKeyring(Keyring):
    """Holds new secrets in memory while they are tried, so that a wrong one never replaces a good one."""

    def __init__(self, real: Keyring) -> None:
        self._real = real
        self._staged: dict[str, str] = {}

    def get(self, entry: str) -> str | None:
        return self._staged.get(entry) or self._real.get(entry)

    def set(self, entry: str, value: str) -> None:
        self._staged[entry] = value

    def staged(self, entry: str) -> str:
        return self._staged.get(entry, "")

    def commit(self, *entries: str) -> None:
        """Stores those of `entries` that were set. Other staged secrets were failed tries."""
        for entry in entries:
            if self.staged(entry):
                self._real.set(entry, self._staged[entry])


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # back ends raise whatever their own libraries raise, and may quote the secret
        kind = type(error).__name__
        if kind == "NoKeyringError":
            raise NoKeyring("this machine has no keyring; use a command in its place") from None
        raise NoKeyring(f"the keyring cannot be opened ({kind}); unlock it, or use a command") from None
