### Arabic for en/cards.ftl, whose comments apply. Model-written.
### docs/developers/translating.md has the glossary, and says how to write for the synthesiser.

suit-C = السِبَاتِي
suit-D = الديناري
suit-H = الكوبة
suit-S = البستوني
suit-none = بِلَا حكم

rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-10 = 10
rank-J = ولد
rank-Q = بنت
rank-K = شايب
rank-A = آس

card = { $rank } { $suit }

move-trump = الحكم { $suit }
move-pass = تمرير
move-six = تبديل السِتَّة
move-kitty = أَخْذ الكومة
move-keep = احتفاظ
move-trade = تبديل

game-jass = الجاس
game-apple = التُفَّاحَة
game-nines = التِسْعَات

list-comma = ،{" "}
# The space keeps a name or a number a word of its own for the synthesiser.
list-and = { $first } و { $last }
