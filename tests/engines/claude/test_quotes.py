from mailagent.engines.claude.quotes import read_phrases
from tests.times.support import at, context, shown


class TestPhrasesQuotedByAModel:
    BODY = "The board sits on Tuesday at 2. Could we see each other on Thursday?\nI'd say 4 pm, for an hour."

    def read(self, proposed, old=(), body=BODY, intent="propose"):
        return read_phrases(proposed, old, "", body, context(), intent)

    def test_take_their_day_from_the_mail(self):
        assert shown(self.read(["4 PM"])) == "01-22 16:00"

    def test_outrank_the_grammars_own_choice(self):
        assert shown(self.read(["Tuesday at 2"])) == "01-20 14:00"

    def test_may_hold_both_ends_of_a_move(self):
        whole = "from Tuesday at 2 to Thursday at 4"
        times = self.read([whole], ["Tuesday at 2"], f"Let's move it {whole}.", "reschedule")
        assert (shown(times), times.old.start) == ("01-22 16:00", at("01-20 14:00"))

    def test_book_nothing_that_the_model_did_not_point_to(self):
        assert not self.read([]).slots

    def test_are_not_taken_for_today_in_another_language(self):
        assert shown(self.read(["jeudi à 15:00"], body="Êtes-vous libre jeudi à 15:00 ?")) == "doubt"
