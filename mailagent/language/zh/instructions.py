"""Instructions on how to write, in Chinese."""

from mailagent.language.topics.instructions import InstructionWords

_PLEASE, _USE = "[請请]?(?:一律)?", "(?:使?用|[寫写]|[為为]|是|[:：]) ?"

WORDS = InstructionWords(
    short="[簡简][短潔洁]|精[簡简]|[縮缩]?短",
    casual="不要[太那]?[麼么]?正式|輕鬆|轻松|隨[性意和]|随[性意和]|口[語语]|親切|亲切",
    formal="正式|客[氣气]|[禮礼]貌",
    filler="一[點点些下]|[請请再更寫写得點点些改成且又]|[語语][氣气]",
    note_filler="回信|回[覆复]|[盡尽]量",
    sign_off_with=f"{_PLEASE}(?:信末|[結结]尾|署名|落款){_PLEASE}{_USE}",
    greet_with=f"{_PLEASE}(?:[開开][頭头]|[稱称]呼){_PLEASE}{_USE}",
    name_gap="名字",
)
