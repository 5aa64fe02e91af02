"""Downloads the copies that a scan recorded. Each batch is one short transaction."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from mailagent import input_priority
from mailagent.mail import contacts, ingest, places
from mailagent.mail.batch_size import BatchSizer
from mailagent.mail.copies import Copies
from mailagent.mail.folders import Folders, StoredFolder
from mailagent.mail.mailbox import Fetched, Mailbox, Refused, Renumbered, Uid, Unreachable
from mailagent.mail.preparing import Preparer
from mailagent.store.database import Store

# Small enough that no other writer waits long, and large enough that the index is not rewritten too often.
BATCH_MESSAGES = 1000
BATCH_BYTES = 3_000_000


@dataclass(frozen=True)
class _Batch:
    folder: StoredFolder
    uids: list[Uid]
    content_ids: Mapping[Uid, str]


class Download:
    """Downloads in batches, parsing one while the previous one is stored. `flush` stores the last."""

    def __init__(
        self, store: Store, mailbox: Mailbox, on_stored: Callable[[StoredFolder, int], None]
    ) -> None:
        self._store = store
        self._mailbox = mailbox
        self._on_stored = on_stored
        self._copies = Copies(store)
        self._preparer = Preparer()
        self._sizer = BatchSizer()
        self._in_progress: _Batch | None = None
        self.new: Counter[int] = Counter()
        """By folder, the messages that were not in the store before."""

    def newest(self, folder: StoredFolder, limit: int | None = None) -> bool:
        """Downloads some of the newest missing messages, and returns whether there were any."""
        limit = limit or self._sizer.size
        batch = self._in_progress
        taken = set(batch.uids) if batch and batch.folder == folder else set()
        uids = [uid for uid in self._copies.to_download(folder.id, limit + len(taken)) if uid not in taken]
        if uids:
            self._fetch(folder, uids[:limit])
        return bool(uids)

    def retry(self, folder: StoredFolder) -> None:
        """Retries failed downloads singly, since one unreadable message can fail a whole request."""
        for uid in self._copies.to_retry(folder.id):
            self._fetch(folder, [uid])
        self.flush()

    def flush(self) -> None:
        if batch := self._in_progress:
            self._in_progress = None
            self._store_batch(batch, self._preparer.collect())

    def close(self) -> None:
        self._preparer.close()

    def _fetch(self, folder: StoredFolder, uids: Sequence[Uid]) -> None:
        content_ids = self._mailbox.content_ids(folder.ref, uids)
        waiting = set(uids) - self._link_known(folder, content_ids)
        mails: list[Fetched] = []
        size = 0
        lost: Unreachable | None = None
        try:
            for fetched in self._sizer.timed(self._mailbox.fetch(folder.ref, sorted(waiting))):
                input_priority.keypresses.pause_if_recent()
                waiting.discard(fetched.uid)
                mails.append(fetched)
                size += len(fetched.raw)
                if len(mails) >= BATCH_MESSAGES or size >= BATCH_BYTES:
                    self._submit(folder, mails, content_ids)
                    mails, size = [], 0
        except Renumbered:
            raise
        except Unreachable as error:
            # Some servers hang up on a message that they cannot read. It must not block the rest for ever.
            lost, waiting = error, set(sorted(waiting)[:1])
        except Refused:
            pass
        self._submit(folder, mails, content_ids)
        if waiting:
            self._copies.missed(folder.id, waiting, hung_up=lost is not None)
        if lost:
            self.flush()
            raise lost

    def _submit(self, folder: StoredFolder, mails: list[Fetched], content_ids: Mapping[Uid, str]) -> None:
        if not mails:
            return
        before = self._in_progress
        prepared = self._preparer.collect() if before else []
        self._preparer.submit(mails)
        self._in_progress = _Batch(folder, [mail.uid for mail in mails], content_ids)
        if before:
            self._store_batch(before, prepared)
        if not self._preparer.is_parallel:
            self.flush()

    def _store_batch(self, batch: _Batch, prepared: Sequence[ingest.PreparedMail]) -> None:
        folder = batch.folder
        with self._store.transaction():
            # After a renumbering these UIDs would name other mail.
            if Folders(self._store, folder.account).get(folder.id).validity != folder.validity:
                return
            taken = ingest.store_mails(self._store, folder, prepared)
            self._link(
                folder, {uid: t.message for uid, t in zip(batch.uids, taken, strict=True)}, batch.content_ids
            )
        self.new[folder.id] += sum(t.new for t in taken)
        self._on_stored(folder, len(taken))

    def _link_known(self, folder: StoredFolder, content_ids: Mapping[Uid, str]) -> set[Uid]:
        """Links messages already downloaded from another folder, as with Gmail's labels."""
        found = {uid: self._copies.message_with(name, folder.account) for uid, name in content_ids.items()}
        known = {uid: message for uid, message in found.items() if message is not None}
        if known:
            with self._store.transaction():
                if folder.role == "sent":
                    contacts.record(self._store, known.values(), folder.role)
                self._link(folder, known, content_ids)
            self._on_stored(folder, len(known))
        return set(known)

    def _link(
        self, folder: StoredFolder, messages: Mapping[Uid, int], content_ids: Mapping[Uid, str]
    ) -> None:
        self._copies.link(folder.id, messages, content_ids)
        self._copies.drop_local(messages.values(), folder.account, folder.role)
        places.refresh(self._store, messages.values())
