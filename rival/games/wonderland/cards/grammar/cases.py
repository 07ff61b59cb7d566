"""What Wonderland's cards test and wait for."""

TESTS = """
# Strength, against a number.
TEST = [SUBJECT] [AUX] [NOT] (reach~/hit~ | get~ to | at) BOUND [AFTER] [on TRACK] <what=strength> <high>
    <cost=1>
TEST = [OWNER] MARKER LINK* [NOT] [on] [BEFORE] [space] NUMBER [space] [AFTER] [on/of TRACK] [AFTER]
    <what=strength>
TEST = [SUBJECT] [AUX] [NOT] (reach~/hit~/on/at) [BEFORE] space NUMBER [AFTER] on/of TRACK <what=strength>
    <high>
TEST = [OWNER] leader [NOT] have BOUND [AFTER] STRENGTH [AFTER] <what=leader strength>
TEST = [SUBJECT] [AUX] [NOT] draw~/pull~/reveal~ (once <n=1> | twice <n=2>) [HERE] <what=draws>
TEST = [SUBJECT] [AUX] (draw~/pull~/reveal~/make~/play~) [ITS] ORDINAL chip/draw [HERE] <what=draws> <high>
TEST = [ITS] ORDINAL (draw | chip [BE drawn]) [HERE] <what=draws> <high> <cost=1>
TEST = BOUND [AFTER] of [OWNER] STATE chip BE [a] KIND <what=chips>
TEST = [SUBJECT] [AUX] forge~ ITS ORDINAL chip <what=chips> <kind=chip> <where=forged> <high>
NUMBER = NUMBER_ONLY , NUMBER_ONLY [,] or/and NUMBER_ONLY <listed> -> @three_rounds
NUMBER = ROUND_1::numbers [,] ROUND_2::numbers [,] [and/or] ROUND_3::numbers -> @three_rounds
NUMBER_ONLY = COUNTED::numbers
COUNTED = #
AT_LEAST = [SIGN] # [or more] [STRENGTH <what=strength> | VP <what=vp>] [,] in/during
ROUND_1 = AT_LEAST (round 1/i | first round) [,] | [SIGN] # [or more] (STRENGTH <what=strength>
    | VP <what=vp>) ,
ROUND_2 = [at] AT_LEAST ([round] 2/ii | second [round]) [,]
ROUND_3 = [at] AT_LEAST ([round] 3/iii | third/last/final [round])
BY_ROUND = [,] (by/per round | depending/based on [current] round | according to round
    | [in/for] round i slash ii slash iii | [in/for] round NUMBER:rounds
    | in/for round 1/i , 2/ii [,] and/or 3/iii) [,] [respectively]
DETAIL = BY_ROUND <by_round>
TAIL = BY_ROUND <by_round>
TEST = [SUBJECT LINK+] BOUND [AFTER] [BY_ROUND <by_round>] <bare>

# Strength, against yours and Local Resistance.
RIVALRY = (PLAYER | YOUR [STRENGTH | MARKER] | yours) <against=you> | RESISTANCE <against=resistance>
RIVALRY = (rival | it | him | her | them | rival 's [STRENGTH | MARKER] | ITS STRENGTH/MARKER) <against=it>
RIVALRY = ([both] (PLAYER | YOUR [STRENGTH] | yours) and RESISTANCE | [both] RESISTANCE and (PLAYER | yours
    | YOUR STRENGTH) | everyone/everybody [else] | all other | higher/greater of (you | yours
    | your strength) and/or RESISTANCE) <against=both>
SIDE = SUBJECT | OWNER (STRENGTH | MARKER) | STRENGTH <cost=1>
GAP_SIZE = BOUND [AFTER] [STRENGTH | point | space] [AFTER]
BY = by [a margin of] GAP_SIZE
AHEAD = (lead~ [THE_BATTLE] | in lead | winning [THE_BATTLE] | in first [place] | on top
    | would win [THE_BATTLE]) <gap=1>
AHEAD = (ahead | in front | up) <gap=1> <vague>
AHEAD = (trail~ | losing [THE_BATTLE]) <gap=-1> | (behind | down) <gap=-1> <vague>
AHEAD_OF = (lead~ [over] | ahead of | in front of | beat~ | pass~ | surpass~ | overtake~ | overtaken
    | outpace~ | outmatch~ | top~ | past | beyond | clear of | up on | winning against/over | in lead over
    | outdo | exceed~ <cost=1> | above/over <cost=1> | stronger than | higher/more/greater than <cost=2>)
    <gap=1>
AHEAD_OF = (trail~ [behind] | behind | short of | losing to | weaker than | below/under <cost=1>
    | lower/less than <cost=2>) <gap=-1>
LEVEL_WITH = ((tie~/level/even) [with] | equal~ [to] <cost=1>) <gap=0>
LEVEL_WITH = match/matching <gap=0> <loose> | matched <gap=0> <sign=ge>
LEVEL_WITH = (reach~/meet~/hit~ | [at least] as strong as | at least match~/equal~ [to] | catch~ up with/to
    | at least (LEVEL_WITH_WORD) | LEVEL_WITH_WORD [,] or ABOVE_WORD | ABOVE_WORD or LEVEL_WITH_WORD) <gap=0>
    <sign=ge>
LEVEL_WITH = (LEVEL_WITH_WORD [,] or BELOW_WORD | BELOW_WORD or LEVEL_WITH_WORD) <gap=0> <sign=le>
LEVEL_WITH_WORD = (tie~/level/even) [with] | match~/meet~/reach~ | equal~ [to] <cost=1> | at
ABOVE_WORD = lead~/beat~/pass~/surpass~/exceed~/past/above/beyond | ahead of
BELOW_WORD = trail~/behind/below
MOVING = LINK | get~/pull~/move~/fall~/go~/stay~/take~/gain~/open~/build~
GAP = AHEAD [HERE] [BY] | GAP_SIZE (ahead <gap=1> | behind <gap=-1>) <vague> | GAP_SIZE in lead <gap=1>
    | AHEAD_OF RIVALRY [BY] | GAP_SIZE AHEAD_OF RIVALRY | AHEAD BY (over/against/of) RIVALRY
    | LEVEL_WITH RIVALRY | (tied/level | tied/level for first [place] <against=both>) <gap=0> <vague>
    | (tied/level or leading/winning | leading/winning or tied/level) <gap=0> <sign=ge> | (tied/level or ahead
    | ahead or tied/level) <gap=0> <sign=ge> <vague> | (tied/level or behind | behind or tied/level) <gap=0>
    <sign=le> <vague> | GAP_SIZE (more <gap=1> | less <gap=-1>) [STRENGTH] than RIVALRY
    | within NUMBER [STRENGTH | point | space] of RIVALRY <gap=0> <within>
    | [a] [STRENGTH] lead/advantage of GAP_SIZE [over/on RIVALRY] <gap=1> <cost=1>
    | [a] GAP_SIZE lead/advantage [over/on RIVALRY] <gap=1> <cost=1>
    | [a/any] lead [over/on RIVALRY] <gap=1> <cost=1> | (highest/most STRENGTH
    | strongest) <gap=1> <against=both> <cost=1> | (higher/greater STRENGTH | stronger) <gap=1> <against=you>
    <cost=1> | more STRENGTH than RIVALRY [BY] <gap=1> <cost=2>
    | less STRENGTH than RIVALRY [BY] <gap=-1> <cost=2> | enough STRENGTH to beat/pass RIVALRY <gap=1>
    | enough STRENGTH to match/tie RIVALRY <gap=0> <sign=ge> | [a] [STRENGTH] lead over RIVALRY of GAP_SIZE
    <gap=1> <cost=1> | [a] deficit of GAP_SIZE <gap=-1> <vague> | GAP_SIZE STRENGTH more than RIVALRY <gap=1>
    | ITS lead to GAP_SIZE <gap=1>
TEST = ([SIDE] | <elided>) MOVING* [NOT] MOVING* GAP [in/on STRENGTH] [HERE] [BY_ROUND <by_round>]
TEST = [ITS] lead/advantage [over RIVALRY] LINK* [NOT] LINK* SIGNED_SIZE <what=lead>
TEST = YOUR lead [over rival/it] LINK* [NOT] LINK* SIGNED_SIZE <gap=1> <who=you>
TEST = [SIDE] LINK* [NOT] [BEFORE] RIVALRY SIGN NUMBER [AFTER] <gap=1>
SIGNED_SIZE = BOUND [AFTER] [STRENGTH | point] [AFTER] [BY_ROUND <by_round>]
TEST = ((you and rival | rival and you | everyone | [both] strength) BE tied/level/equal [in/on STRENGTH]
    | (you and rival | rival and you | everyone) have same/equal STRENGTH) <gap=0> <against=you> <who=it>
TEST = RESISTANCE AUX* [NOT] AUX* (passed/beaten/surpassed/exceeded <gap=1> | reached/met <gap=0> <sign=ge>)
    [by RIVAL] [BY] <against=resistance> <who=it>
TEST = RESISTANCE [BE] [NOT] BOUND [AFTER] <what=local resistance>
TEST = [SUBJECT] [BE] [NOT] ((ahead of | lead~ | beat~) OBJECT:other in/on (VP | vp/score track | score)
    | outscore~ OBJECT:other) <what=vp> <sign=gt>
TEST = [SUBJECT] [BE] [NOT] (behind | trail~) OBJECT:other in/on (VP | vp/score track
    | score) <what=vp> <sign=lt>
TEST = [SUBJECT] [BE] [NOT] (ahead/lead~ <sign=gt> | behind/trail~ <sign=lt>) in/on (VP
    | vp track) <what=vp> <versus>
TEST = [SUBJECT] [AUX] [NOT] outnumber OBJECT:other [HERE] <what=units> <sign=gt>
TEST = MEASURE [do NOT] outnumber OTHER:other <sign=gt>
TEST = [SUBJECT] [BE] [NOT] outnumbered [HERE] <what=units> <sign=lt> <versus>
TEST = [SUBJECT] [AUX] [NOT] [have] (most <sign=gt> | fewest <sign=lt>) NOUN [HERE] <versus>

TEST = [SUBJECT | [OWNER] MARKER | [OWNER] STRENGTH] [AUX] [NOT]
    [land~/sit~/stand~/rest~/end~/stop~/finish~/lie] [exactly] (on/at/upon/onto
    | reach~/hit~) FORGE_SPACE <flag=on a forge symbol>
TEST = [SUBJECT | [OWNER] MARKER] [BE] off FORGE_SPACE <flag=on a forge symbol> <not>

# Units, and the risk of losing them.
TEST = [SUBJECT] [AUX] [NOT] (down to | on | reduced to | have only | only have) [OWNER] last/final
    [remaining] unit [HERE] [left] <what=units> <n=1> <sign=le>
RISK = [a] bust~ | go~ bust | lose ITS last/final unit | be eliminated | be wiped out
TEST = [RIVAL] ((could/can/might/may | would) [NOT] [possibly] RISK | [BE] [NOT] (at risk | in danger) of RISK
    | [do NOT] risk~ RISK | have (a/any | no <not>) chance/risk of/to RISK
    | [BE] [NOT] able to RISK) [(on/with/from/by) ([ITS] next | another | a | 1 more) (draw/chip | MADNESS)
    | by drawing [again | another chip] | if it draw/drew [again]] <flag=can bust> <who=it>
TEST = ((another/a/any | 1 [more] | a single | [ITS] next | drawing [a/another]) (draw/chip | MADNESS) [drawn
    | in/from ITS bag] | drawing [again]) (could/might/can/would/may) [NOT] (bust/eliminate OBJECT:bust
    | make/cause OBJECT:bust [to] RISK | take/remove/cost [it] ITS last unit | cause a bust | wipe it out)
    -> @could_bust
TEST = ([ITS] bag [still] hold/contain/have a (chip | MADNESS) | (there BE | RIVAL have) a (chip
    | MADNESS) in [ITS] bag) that/which could/would/can (bust it/rival | make/cause it/rival [to] bust)
    <flag=can bust> <who=it>
TEST = (there BE (a/any | no <not>) chance/risk/possibility (of [RIVAL] | [that] RIVAL [could/will/might])
    RISK | it BE [NOT] possible for RIVAL to RISK | [a] bust BE [NOT] possible) <flag=can bust> <who=it>
TEST = [RIVAL] [BE] 1 (draw/chip | MADNESS) [away] from RISK <flag=can bust> <who=it>
TEST = [RIVAL] [BE] safe from RISK <flag=can bust> <who=it> <not>
FIGHTING = HERE | present HERE | fight~ [HERE] | take part [HERE] | stand HERE | taking part [HERE]
    | participating [HERE] | involved [HERE]
TEST = ([OWNER] leader [figure] [BE] [NOT] FIGHTING | [SUBJECT] [do NOT] have [OWNER | a] leader FIGHTING)
    <flag=leader here>
TEST = ([OWNER] leader [BE] (elsewhere | absent | away | in another region) | without OWNER leader [FIGHTING]
    | [SUBJECT] [have] no leader FIGHTING) <flag=leader here> <not>
SETTING = (with OWNER leader FIGHTING | in ([a/any/EACH] region/BATTLE (with/containing/involving OWNER leader
    | where OWNER leader BE/fight [present]) | OWNER leader 's region/BATTLE)) <flag=leader here>
SETTING = in [a/any/EACH] region/BATTLE (where SUBJECT have a/ITS | with/containing (ITS | 1 of ITS
    | a ITS)) castle <flag=castle here>
TEST = ([this] region (have/hold/contain (ITS | a ITS | 1 of ITS) castle)
    | (ITS | 1 of ITS) castle BE/stand HERE) <flag=castle here>
TEST = (only [ITS] leader (remain | BE left) | ITS leader BE (alone | ITS only/last [remaining] unit)
    | [RIVAL] (have only | only have | BE down to [just]) ITS leader | [RIVAL] have no unit (other than | but
    | except | beside) ITS leader) [HERE] [left] [HERE] -> clause: units <= 1 and leader here

# How you stand in the battle.
HALT = halt~/stop~ [drawing] | withdraw~ | (choose~/decide~/opt~ to) halt/stop [drawing]
    | declare~/call~ a halt
BUST = bust~ | BE forced/made to bust | go~ bust | BE/get~ busted/eliminated | fail~ | BE knocked/wiped out
    | lose~ OWNER last unit
TEST = [SUBJECT] [AUX] [NOT] [either] HALT [HERE] <flag=halted>
TEST = [SUBJECT] [AUX] [NOT] BUST [HERE] <flag=bust>
TEST = [SUBJECT] [BE] ([NOT] [still] | still NOT) drawing [chip] <flag=drawing>
    | [SUBJECT] (keep/continue) drawing <flag=drawing>
TEST = SUBJECT [BE] [NOT] (still (in [THE_BATTLE] | fighting | active) | remain in THE_BATTLE) <flag=drawing>
TEST = SUBJECT [BE] (no longer (in THE_BATTLE | fighting | active) | out [of THE_BATTLE]
    | done/finished drawing) <flag=drawing> <not>
TEST = [SUBJECT] [AUX] [not <not>] (in THE_BATTLE | present [HERE] | here | fighting [HERE]
    | take~ part [HERE] | participate~ [HERE] | involved [HERE] | part of THE_BATTLE
    | contest~ [this] BATTLE/region) <flag=present>
TEST = [SUBJECT] (take/have no part [HERE] | [BE] sit~ out [THE_BATTLE]
    | [BE] sit~ this BATTLE out) <flag=absent>
TEST = [SUBJECT] [BE] [NOT] absent [from [this] BATTLE/region] <flag=absent>
TEST = [RIVAL] [BE] [NOT] [fight~/battle~] (alone | unopposed | uncontested | only side/player [HERE]) [HERE]
    <flag=absent> <about_you>
TEST = [RIVAL] [BE] fight~/battle~/face~ (only RESISTANCE | RESISTANCE alone/only) <flag=absent> <about_you>
TEST = [RIVAL] [BE] [NOT] (fight~/battle~/face~ [against] | against) PLAYER <flag=present> <about_you>

# The bag and the chips.
TEST = BAG [AUX] [NOT] (empty | run~ out/dry [of chip]) <what=chips> <kind=chip> <where=bag> <n=0> <sign=eq>
TEST = [OWNER] madness track [BE] [NOT] empty/clear <what=chips> <kind=madness> <where=track> <n=0> <sign=eq>
TEST = SUPPLY [of supporter] [BE] [NOT] empty <what=supporters> <where=supply> <n=0> <sign=eq>
TEST = [OWNER] madness track LINK+ [NOT] [space/slot] BOUND [AFTER] <what=chips> <kind=madness> <where=track>
TEST = (THIS_CHIP | it) [BE] [NOT] [a] (strong <flag=strong chip> | weak <flag=weak chip>) [CHIP | ally
    | 1] <about_you>
TEST = (THIS_CHIP ['s] | ITS) [STRENGTH] LINK+ [NOT] BOUND [AFTER] [STRENGTH] [AFTER] <what=chip strength>
    <cost=5>
TEST = ([ITS] PREVIOUS [HERE] | [ITS] last/previous/latest draw) BE [NOT] [a] KIND <flag=previous chip>
TEST = [RIVAL] [AUX] just drew/drawn/played [a] KIND <flag=previous chip> <cost=1>
SETTING = (directly/right after | following) a KIND <flag=previous chip>
TEST = (THIS_CHIP | it) follow a KIND <flag=previous chip> <about_you>
TEST = (THIS_CHIP | it) BE [NOT] [ITS] first (chip [drawn/played] | draw) [of/in THE_BATTLE | this BATTLE]
    -> clause: previous chip = none
TEST = [ITS] last NUMBER chip/draw [drawn] BE [both/all] KIND <what=chips> <row> <high>

# The round, the region and its award.
IN_ROUND = ROUND [onward <sign=ge> | AFTER] <what=round> | round ROUND_NUMBER:least (and/or/slash <adjacent>
    | to) ROUND_NUMBER <what=round>
TEST = [it/this BE [NOT] | NOT] IN_ROUND | [current] round BE [NOT] [BEFORE] ROUND_NUMBER [AFTER] <what=round>
SETTING = [only] in/during IN_ROUND [only] | ^ IN_ROUND | (from | starting in/from/with) ROUND [on/onward]
    <what=round> <sign=ge> | after ROUND <what=round> <sign=gt> | before ROUND <what=round> <sign=lt>
WHERE = REGION [region] <flag=region> | CARD_REGION <flag=in card region>
FOUGHT = (THE_BATTLE | RIVAL) [BE | do] [NOT] [fought/fight~/battle~ | take~ place]
TEST = FOUGHT in/at/for WHERE <about_you> | [BE] fighting/battling in/at/for WHERE
    | [this] region BE [NOT] WHERE | this BE [NOT] WHERE
TEST = [this] [BATTLE ['s]] region (BE 1 SHOWN | match CARD ['s] [region]
    | match 1/region SHOWN) <flag=in card region>
# "A unit in the Red Keep" says where the unit is, and not where the battle is.
SETTING = !(unit/troop/supporter/follower/meeple/figure/wonderlandian/castle/step/leader/have/control) [only]
    [(in/during | for) [a/any/EACH] BATTLE [fought]] in/at WHERE [only]
SETTING = (outside [of] | anywhere but | except in | in any region (but | except | other than)) WHERE <not>
TEST = (THE_BATTLE | [this/that] region | (first place | winning | victory) [in/for] [THE_BATTLE | this region
    | here]) BE [NOT] worth BOUND [AFTER] [VP] [AFTER] <what=award>
TEST = AWARD LINK* [NOT] [worth] BOUND [AFTER] [VP] [AFTER] <what=award>
SETTING = in [a/any] BATTLE/region worth BOUND [AFTER] VP [AFTER] <what=award>
TEST = ([this/that/current] BATTLE/region | (first place | winning) [in/for] [THE_BATTLE
    | here]) (award/offer/pay/give/score | BE worth) BOUND [AFTER] VP [AFTER] [for first [place]
    | to winner] [here] <what=award> <about_you>
TEST = BOUND [AFTER] VP [AFTER] [BE] at stake <what=award>
TEST = SUBJECT [AUX] [NOT] drop~ out [of THE_BATTLE] <flag=drawing> <not>
TEST = [RIVAL] [BE] [NOT] last/only player/side/1 (still drawing | [still] in THE_BATTLE
    | left/remaining/standing [HERE]) -> clause: not you drawing
TEST = [SIDE] [BE] [NOT] tied for lead <gap=0> <against=both>
"""

EVENTS = """
DRAW = draw~/reveal~/pull~ [out] | play~ | place~ | turn~ up | draw~ and play~ | hit~ <cost=2>
DID = [have/do/'s | [have/'s] just | would <cost=2>]
FROM_BAG = [from BAG | on/onto [OWNER] active track] [HERE]
A_KIND = [ONE] KINDS
FIRST_OF = [in/of/during] (EACH/a/per/this/any | ) (BATTLE <once=battle> | round <once=round>)
BY_WHOM = by OBJECT | <about_it>
DRAWN = [BE/get | have be] drawn/played/revealed/pulled [from BAG] BY_WHOM [HERE] | (come out/up [of BAG]
    | come from BAG | appear | BE placed on/onto ITS active track | become active) <about_it>
EVENT = (DID DRAW A_KIND FROM_BAG | ([ONE] | EACH) KINDS DRAWN) <event=draws> <elided>
EVENT = [a/any] KINDS draw <event=draws> <about_it>
EVENT = would RISK <event=draws> <forestalled> <busting> <cost=1>
EVENT = DID DRAW [a] MADNESS (that/which would (bust it | make/cause it [to] RISK)
    | and would RISK) <event=draws> <forestalled> <busting>
EVENT = would lose a unit (to | due to | from | because of) [a] MADNESS <event=draws> <forestalled>
EVENT = (DID draw/drew/drawing/pull | have/'s drawn) [from BAG] <event=draws> <any_chip> <elided>
EVENT = (DID DRAW [OWNER] first KINDS | [OWNER] first KINDS DRAWN) FIRST_OF <event=draws> <elided>
EVENT = [OWNER] first KINDS FIRST_OF DRAWN <event=draws>
EVENT = (DID DRAW THIS_CHIP | (THIS_CHIP | it) DRAWN | drawn/played <about_it>) <event=draws this chip>
EVENT = DID DRAW [OWNER] ORDINAL chip [HERE | of/in EACH/a BATTLE] <event=draws> <any_chip> <nth> <cost=2>
IN_A_ROW = in a row | in succession | consecutively | back to back | running | 1 after another/other
ROW = NUMBER KIND IN_A_ROW | NUMBER consecutive/successive/straight KIND | [a | OWNER] ORDINAL KIND IN_A_ROW
    | [a | OWNER] ORDINAL consecutive/successive/straight KIND | [a] KIND (twice <n=2> | NUMBER time) IN_A_ROW
    | back to back KIND <n=2> | [a] KIND (right/directly after | after | followed by) another [KIND] <n=2>
EVENT = (DID DRAW ROW | ROW DRAWN | NUMBER KIND DRAWN IN_A_ROW) <event=draws in a row>
SAME = same [type/kind/colour/sort] [of] [chip] [type] | [a] chip of same type/kind/colour
    | [a] chip that BE same type/kind
EVENT = DID DRAW (SAME (as (PLAYER [do] | yours | your chip | 1 you DRAW) | [that] you DRAW | you do)
    | [a] chip (matching | that/which match) (yours | your [own] [chip/draw] | 1 you DRAW
    | type/kind you DRAW) | [a] matching chip) <event=draws same kind as you> <who=it>
EVENT = (you and rival/it | rival/it and you | everyone | you both) [both/each] DRAW (SAME
    | matching chip) <event=draws same kind as you> <about_it>
EVENT = (ITS chip/draw match (yours | your chip/draw) | your chip/draw match (rival 's [chip/draw]
    | its)) <event=draws same kind as you> <about_it>
EVENT = ([BE] about to | would | [BE] going to | go to | prepare to) draw [a chip] [from BAG]
    <event=is about to draw>
SETTING = [just/right] before (EACH [of] [ITS] draw | [RIVAL] draw~ [a/EACH chip] [from BAG]
    | EACH chip [BE drawn]) <event=is about to draw>
SETTING = (on/with/after) EACH [of ITS] draw <event=draws> <any_chip>
EVENT = (DID (refresh~ [BAG] | refill~/reset~/reshuffle~ BAG | trigger~ a refresh
    | (reach~/fill~/cover~/hit~) [ITS] refresh slot/space/icon/symbol) | BAG [BE | have
    | have be] refresh~/refill~/reset | [a] refresh [happen/occur] | DID fill~ [up] OWNER madness track
    | OWNER madness track (fill [up] | [have] BE/become full/filled) | [OWNER] (madness [chip] and exhausted
    | exhausted [chip] and madness) chip (return/go | BE returned) TO_BAG) <event=refreshes> <elided>

A_UNIT = (a/any/1 | [a/1/any] of OWNER | 1 or more) unit
TO_MADNESS = (to | due to | from | through | because of) [a] MADNESS <event=loses unit to madness>
EVENT = (DID lose~ A_UNIT | (a/any/1) unit [BE/get] lost/removed/destroyed BY_WHOM
    | ([a/1/any] [of] OWNER unit | a/1 unit of OBJECT) (BE/get lost/removed/destroyed/eliminated/killed
    | die/fall) | DID suffer~/take~ a (unit loss | casualty)) [HERE] (TO_MADNESS
    | <event=loses unit>) [HERE] <elided>
EVENT = [a] MADNESS (cost OBJECT a/1 unit | make/cause/force OBJECT [to] lose a unit
    | take/claim/remove 1 of OWNER unit) <event=loses unit to madness>
EVENT = (HALT | AUX HALT <cost=2>) [HERE] <event=halts> <elided>
ATOM = (anyone | [either] (PLAYER or RIVAL | RIVAL or PLAYER)) EVENT <anyone> | [SUBJECT] EVENT for any reason
EVENT = (BUST | AUX BUST <cost=2> | a bust) [HERE] <event=busts> <elided>

A_BATTLE = [a/any/this/that/EACH | ITS [next] | next | current | a new
    | EACH of ITS] BATTLE [[that] RIVAL (take part in | BE in | fight [in]) | in which RIVAL (take part
    | have [a] unit) | involving OBJECT:involved]
WIN = win~ [or tie] [A_BATTLE | a/this region] | take~/claim~/finish~/place~/come~ [in] first [place]
    [in A_BATTLE] | [a/EACH] [BATTLE] victory | [a] [BATTLE] win | BE victorious | [a] won BATTLE
EVENT = (DID WIN | A_BATTLE [BE] won BY_WHOM) <event=wins battle> <elided>
EVENT = (DID lose~ [A_BATTLE] | (do not | fail~ to) WIN | A_BATTLE [BE] lost BY_WHOM | a loss/defeat
    | BE defeated/beaten [in A_BATTLE] | [a] lost BATTLE) <event=loses battle> <elided>
ANY_RESULT = [,] (win or lose | won or lost | whatever result/outcome | regardless of result/outcome)
EVENT = PERIOD OVER ANY_RESULT <edge=ends>
SETTING = (after | at end of) PERIOD ANY_RESULT <edge=ends>
ATOMS = WINNING::atoms MARGIN::atoms | DRAWING::atoms CHIP_STRENGTH::atoms
WINNING = [SUBJECT] DID WIN <event=wins battle> <elided>
MARGIN = BY <gap=1>
DRAWING = [SUBJECT] DID DRAW A_KIND <event=draws> <elided>
CHIP_STRENGTH = ((with/of) [a] STRENGTH [of] BOUND [AFTER] | (with/of/worth) BOUND [AFTER] [STRENGTH] [AFTER])
    <what=chip strength>
SETTING = (after | at end of) [a/EACH/any] BATTLE ([that] RIVAL [have] win~ <event=wins battle>
    | [that] RIVAL [have] lose~ <event=loses battle>)
EVENT = DID end~/finish~ A_BATTLE <event=battle ends> <elided>
SETTING = on/at FORGE_SPACE <flag=on a forge symbol> <cost=2>
OVER = end~ | finish~ | conclude~ | resolve | come to a end
    | [have] BE over/finished/done/resolved/decided/complete/completed/concluded/fought
    | have ended/finished/concluded
BEGINS = start~/begin~/commence/open | have started/begun
START = start/beginning/outset
PERIOD = A_BATTLE <period=battle> | [a/EACH/this/next] tea party [phase] <period=tea party>
    | game <period=game>
EVENT = PERIOD (OVER <edge=ends> | BEGINS <edge=starts>)
    | DID (enter~/join~/start~/begin~) A_BATTLE <event=battle starts>
EVENT = START of PERIOD <edge=starts> | end of PERIOD <edge=ends> | final scoring <event=game ends>
SETTING = (at/on) (START of PERIOD | PERIOD START) <edge=starts> | (at/on) (end/close/conclusion of PERIOD
    | PERIOD ['s] end) <edge=ends> | after/following PERIOD <edge=ends> | before PERIOD [BEGINS] <edge=starts>
    | (during/in/at/before) (final | end game | endgame | end of game) scoring <event=game ends>
    | before [ITS] first draw [of/in EACH/a BATTLE] <event=battle starts>
EVENT = (DID forge~ A_KIND | [ONE] KINDS [BE | have be] forged BY_WHOM) <event=forges> <elided>
EVENT = (DID forge~ this [CHIP | ally] | this [CHIP | ally] BE forged) <event=forges> <own> <elided>
EVENT = DID (forge | forged | forging <cost=2>) <event=forges> <any_chip> <elided>
SETTING = (after | at end of) [EACH | a BATTLE 's] (forging [step/phase]
    | forge step/phase) <event=after forging>
EVENT = ((forging [step/phase] | forge step/phase) OVER | DID finish~ forging) <event=after forging>
EVENT = (DID complete~/score~/achieve~/perform~ a/any feat
    | a feat BE completed BY_WHOM) <event=completes feat> <elided>
THIS_FIGURE = this [figure | wonderlandian | unit]
# A figure's lines act only in its own battle.
SETTING = (in (THIS_FIGURE 's region/BATTLE | [a/any] region/BATTLE with/containing THIS_FIGURE)
    | with THIS_FIGURE) <with_figure>
TEST = THIS_FIGURE [BE] FIGHTING <with_figure>
EVENT = (DID gain~/recruit~/take~ (this [card | wonderlandian])
    | [this [card | wonderlandian] BE] gained/recruited <about_it>) <event=gains this card>
EVENT = (DID place~/deploy~ THIS_FIGURE | [THIS_FIGURE BE] placed/deployed <about_it>)
    <event=places this figure> <cost=1>
EVENT = (DID lose~ THIS_FIGURE | THIS_FIGURE BE lost/removed <about_it>) <event=loses this figure>
EVENT = ([CARD/this/it BE] [first] revealed | CARD BE drawn/flipped/turned | reveal
    | DID reveal~/draw~ this card/tactic | CARD (become active | enter play | come into play
    | BE played)) <event=revealed> <about_it>
CLAUSE = FIRST_TIME::atoms -> @setting
FIRST_TIME = first time [that] [SUBJECT] EVENT FIRST_OF | first time FIRST_OF [that] [SUBJECT] EVENT
    | [WHEN] [SUBJECT] EVENT for first time FIRST_OF
CLAUSE = PER_EVENT::atoms -> @setting
PER_EVENT = for EACH (KINDS ([that] SUBJECT draw/play/pull/reveal) <event=draws>
    | unit [that] SUBJECT lose (TO_MADNESS | <event=loses unit>)
    | feat [that] RIVAL complete <event=completes feat> | KINDS drawn/played/pulled <event=draws>
    | unit lost <event=loses unit> <cost=3> | BATTLE won <event=wins battle> <cost=3>
    | BATTLE [that] SUBJECT win <event=wins battle> | KINDS [that] SUBJECT forge <event=forges>)

LIMIT = [only | limit | limited to | at most | max | [use/do] this | this happen
    | this ability can be used] [only] (once | 1 time/use) (per/a/EACH/slash
    | in/during EACH/a) (BATTLE <once=battle> | round <once=round>) [only]
LIMIT = (WHILE (CARD | this) (BE/remain/stay (active | in play | face up)) | while active
    | in/during [EACH/any] BATTLE) <ongoing>
HEADING = for example | ongoing | passive | immediate bonus | reveal bonus | [battle] ability | forged power
    | upgrade | bonus | immediate | effect | for rival
"""
