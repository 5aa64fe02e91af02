"""The job that keeps the server's Drafts folder in step with the drafts that wait here."""

from mailagent.proposals.postponed import Postponed
from mailagent.service.core import Service


def mirror_drafts(service: Service) -> None:
    if Postponed(service.proposal_service).reconcile():
        service.loop.sync_now()
