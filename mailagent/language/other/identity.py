"""The commonest words of languages in Latin letters that have no folder."""

from mailagent.language.topics.identity import Identity

WORDS = Identity(
    common="""le les une des est vous nous je pas pour avec dans sur que qui merci bonjour
    votre vos demain réunion
    cordialement êtes serait au aux du et à ce cette ça tu salut
    de la un en te se lo su del una con por para como está este
    il di che non sono della grazie ciao domani alle buongiorno possiamo riunione questo gli è ti ci
    não você obrigado obrigada olá uma com os às amanhã reunião bom dia em da ao
    dat ook maar mij jullie hebben goed dag volgende
    het een ik niet voor zijn jij wij bedankt graag kunnen heb hoi uur om naar groeten afspraak
    och att jag inte är på för tack hej kan vi det og jeg ikke tak takk til med har klockan
    nie się jest czy na dziękuję proszę dzień dobry jutro spotkanie że dobrý děkuji prosím jsem zítra
    bir ve için bu merhaba teşekkürler yarın saat mi mı ile olur
    yang dan untuk saya anda kami kita dengan tidak terima kasih bisa besok ini apakah
    và của tôi bạn không là có chúng được cảm chào ja ei että kiitos hei olen huomenna
    az és hogy egy nem köszönöm și să pentru este vă mulțumesc"""
)
