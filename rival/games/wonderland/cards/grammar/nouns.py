"""Who and what the cards speak of. `engine.cards.sentences.notation` explains how rules are written."""

SIDES = """
# "Your opponent" is the Rival if the card speaks to you, and you if it speaks to the Rival.
RIVAL = rival [player] | your opponent | automaton | it | he | she | they | bot | automa | ai
PLAYER = you | your opponent | [human/solo] player | human | (its/her/his/their | rival 's | a | EACH | all
    | any) opponent | opponent | opposing/enemy player | (EACH/all | any) other player | other player
SUBJECT = RIVAL <who=it> | PLAYER <who=you>
OBJECT = (rival | it | him | her | them | bot | automa) <who=it> | PLAYER <who=you>
ITS = (its/her/his/their | rival/it/bot/automa 's) [own] | rival <cost=2>
YOUR = (your | PLAYER 's) [own]
OWNER = ITS <who=it> | YOUR <who=you>
"""

PLACES = """
BATTLE = battle/fight/combat
THE_BATTLE = [this/that/current/present/ongoing] BATTLE
CARD = [this/that/its/active/current] [active] [tactic] card | this/active tactic
SHOWN = [that/which BE] (shown/indicated/pictured/printed/depicted/listed/named/featured/marked/displayed)
    [on/by CARD | here/above] | on/of/from CARD | (that/which match
    | matching) ([1/type/kind] (shown/pictured/indicated) on CARD | CARD ['s [icon]]
    | [ally/region] icon on CARD)
HERE = here | there | present | (in/during/for/of/from) ([this/that/current/a] BATTLE
    | [this/that/current] region) | in THE_BATTLE ['s] region | in contested region | this BATTLE | so far
    | at/in this location | in BATTLE region
BAG = [OWNER] [draw/chip] bag
SUPPLY = [OWNER] [general] supply/reserve
TRACK = [BATTLE/strength] track
MARKER = [BATTLE] [strength] marker/tracker/token/disc/disk
FORGE_SPACE = [a/any | 1 of] forge/forging/anvil [symbol/space/icon/spot/square] [space] [on/of TRACK]
    | [a/any] space/spot (marked with | with/showing/bearing | that have/show) [a] forge [symbol/icon]
RESISTANCE = lr | [local] resistance ['s] [strength/marker/token/value] | strength of [local] resistance
REGION = red keep <word=Red Keep> | tulgey wood/forest <word=Tulgey Wood> | pool of tear <word=Pool of Tears>
    | garden [of live/living flower] <word=Garden of Live Flowers> | wit ['s] end <word=Wits End>
CARD_REGION = region SHOWN | (CARD 's [shown/indicated/printed/pictured]
    | shown/indicated/pictured/depicted/printed | CARD) region
ROUND_NUMBER = NUMBER | i <n=1> | ii <n=2> | iii <n=3>
ROUND = round ROUND_NUMBER | ORDINAL round | last/final round <n=3>
"""

CHIPS = """
CHIP = chip/token
ALLY = [card] soldier <kind=card soldier> | flamingo/flamingoe <kind=flamingo> | rose <kind=rose>
    | [red] rook <kind=red rook> | creature <kind=creature>
GRADE = weak <grade=weak> | strong <grade=strong>
MADNESS = madness [CHIP]
CARD_ALLY = (ally [CHIP/type] | CHIP of ally [type] | that CHIP | CHIP | type/kind of ally) SHOWN
    | CARD 's ally [type] | (shown/indicated/pictured/depicted/printed | matching) ally [CHIP] | card ally
    | ally [CHIP] of (CARD 's type/kind | type/kind SHOWN | shown/indicated type/kind)
SORT = ALLY [ally] [CHIP] | ally [CHIP] <kind=ally> | CARD_ALLY <kind=card ally>
KIND = faction CHIP of any STRENGTH/value <kind=faction chip>
    | [GRADE] ally [CHIP] of any kind/type/sort/colour <kind=ally> | (kind/type of ally [CHIP]) <kind=ally>
    | SORT of any/either STRENGTH/grade | [GRADE] SORT | SORT [, ] (weak or strong | strong or weak) [,]
    | (weak or strong | strong or weak) SORT | GRADE CHIP <kind=ally> | faction [CHIP] <kind=faction chip>
    | [faction] artifact/artefact [CHIP] <kind=artifact> | forge (CHIP | <cost=1>) <kind=forge chip>
    | wonderlandian [CHIP] <kind=wonderlandian> | MADNESS <kind=madness> | poison [CHIP] <kind=poison>
    | chip [of any kind/type] <kind=chip> | (playable CHIP | non madness CHIP
    | CHIP (other than | except | but | that is not/neither) [a] madness (or/and/nor poison [CHIP]
    | [CHIP] <cost=2>)) <kind=playable chip>
ONE = [either] a | any [1] | 1 | at least 1 | a single | another | [a/any/1] of OWNER | OWNER
KINDS = KIND::kinds ((, [or] | [,] and <all_kinds> | or | slash | and slash or) [a/any/EACH] KIND::kinds)*
THIS_CHIP = this [CHIP | ally] <own> | (last/latest | most recent
    | most recently drawn) chip [[RIVAL] drawn/drew/played] <latest> | this ALLY:that <own>
    | that (CHIP | ally) | drawn CHIP | that CHIP (drawn/played | just drawn/played)
PREVIOUS = (previous/preceding/prior/last | previously/last drawn/played
    | most recent) [active] chip [[SUBJECT] drawn/played/drew]
    | [that] chip [drawn/played] [just] before it/this/that
NEXT_CHIP = [ITS] (next/following chip [[that] [RIVAL] draw~/play~/pull~/reveal~] [HERE] | next draw)
"""

THINGS = """
STRENGTH = [BATTLE/total] strength/power/str [point/value/total] | point of strength
VP = vp | victory point | point <cost=1>
SHARD = [madness] shard [token]
QUEST = quest [card]
SUPPORTER = [rival] supporter/follower/meeple [meeple]
FIGURE = [wonderlandian] figure/miniature/standee | wonderlandian unit

NOUN = STRENGTH <what=strength> | unit/troop <what=units> | SUPPORTER <what=supporters>
    | FIGURE <what=figures> | (VP | score) <what=vp> | SHARD <what=shards> | QUEST <what=quests>
    | feat <what=feats> | castle <what=castles> | KIND <what=chips> | draw <what=draws>
    | leader ['s] STRENGTH <what=leader strength> | (time/once <what=draws> <drawn>) | (madness slot/space
    | slot/space) <what=slots>
STATE = (active/played <where=active> | exhausted <where=exhausted> | forged <where=forged> | drawn <drawn>
    | upright/standing/finished/built <where=upright> | completed/scored <done> | other <others>
    | remaining/surviving <low> | unplaced/unused/spare/available <where=supply>
    | filled/occupied/full <where=madness track> | consecutive/successive <row>)
DETAIL = STATE | that/which BE STATE | HERE <here> | (in/inside [still] BAG | BAG) <where=bag>
    | in SUPPLY <where=supply>
DETAIL = [on/in] [OWNER] (madness track <where=madness track> | track <where=track>
    | active track/area/row/zone <where=active> | exhausted/exhaust track/area/pile <where=exhausted>
    | scoring/score pile <done>)
DETAIL = in play <where=play> | on board/map <board> | to draw <where=bag> | off board/map <where=supply>
    | on vp track <what=vp> | on TRACK <what=strength> | (beside/by/along | next to) [ITS/this] [rival] card
    <where=forged> | (in a row | in succession | consecutively | back to back | running) <row>
    | ([during/in] this game | during/in game) <game> | on/in it | (beside | next to) it <where=forged>
    | (drew/pulled/revealed/made/taken | draw/drawing/pull/pulling/reveal/revealing <present> <cost=1>)
    [from BAG] <drawn> | drawn from BAG <drawn> | from BAG <from_bag>
    | play/playing <where=active> <present> <cost=1> | (forge/forging <present> <cost=1>
    | have forged) <where=forged> | complete~/earned/gained/collected <done>
    | of same type/kind/colour [as (it | this [CHIP] | that CHIP)] <same>
STATE = matching/identical <same>
MEASURE = (STRENGTH of OWNER leader | [OWNER] leader ['s] [current] STRENGTH) <what=leader strength>
    | RESISTANCE <what=local resistance>
MEASURE = (PREVIOUS 's [STRENGTH/value] | (STRENGTH/value | that) of [ITS] PREVIOUS
    | ITS PREVIOUS 's [STRENGTH] | PREVIOUS <cost=1>) <what=previous chip strength>
MEASURE = (THIS_CHIP 's [printed] STRENGTH/value | STRENGTH/value of THIS_CHIP) <what=chip strength>
MEASURE = [current] round [number] <what=round> | number of [current] round <what=round>
AWARD = [this/that/current] [BATTLE/region ['s]] [first place] [region] [victory] [vp] award/reward/prize
    [value] [(for/of/in) [winning] [this/that] BATTLE/region | for first [place] | for winning | here]
MEASURE = (AWARD | [this/that] BATTLE/region 's vp [value]) <what=award>
MEASURE = [ITS] lead [over (PLAYER <against=you> | RESISTANCE <against=resistance>)] <what=lead>
"""
