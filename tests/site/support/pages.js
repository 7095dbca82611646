/** A link to each page and each of its panels, with something on show. */
export const PAGES = [
  "#/watch?step=2976",
  "#/watch?algo=mrv&step=43&predict=1",
  "#/watch?algo=bitwise&step=43&panel=depths&code=stack",
  "#/watch?n=6&algo=mrv&step=43&panel=compare",
  "#/watch?algo=branch-and-bound&step=44&panel=complexity&code=loops",
  "#/watch?algo=backjumping&step=47&code=python",
  "#/watch?algo=arc-consistency-mrv&values=least-constraining&by=column&step=150&labels=one",
  "#/watch?n=4&step=40&panel=textbook",
  "#/watch?panel=growth&to=8",
  "#/watch?race=mrv&step=900",
  "#/watch?n=26&queens=c3&step=90000",
  "#/sandbox?queens=a1,c3,h2",
  "#/sandbox?queens=a1&spoilers=0",
  "#/puzzles?n=12&level=hard&seed=1",
  "#/puzzles?kind=regions&n=11&level=easy&seed=1",
  "#/solutions?n=12&index=9000",
  "#/solutions?unique=1",
  "#/variants?letters=1&step=5",
  "#/variants?board=..w../x..../...w./...../.w...&count=6&queens=a1&step=end",
  "#/search?run=1&heuristic=pairs",
  "#/local?algo=annealing&step=9",
  "#/local?algo=hill-climbing&step=end&panel=experiment",
  "#/local?algo=genetic&step=5",
  "#/local?algo=annealing&neighbours=swap&score=queens&restart=1&fixed=c4&panel=experiment&sweep=half-life&values=5,50&runs=9&plot=evaluations&run=1",
  "#/local?panel=experiment&algos=first-choice,restart-sideways&from=4&to=6&runs=20&run=1",
  "#/local?n=1000&run=1",
  "#/benchmark?n=8&run=1",
  "#/check",
  "#/check?example=diagonal&list=faulty",
  "#/check?example=log",
  "#/check?example=totals",
  "#/program",
];

/** The list, and a screen of each kind. These may scroll in a small frame, since their words cannot be left out. */
export const LESSON_PAGES = [
  "#/learn",
  "#/learn?teach=1",
  "#/learn?lesson=puzzle",
  "#/learn?lesson=tree&screen=3",
  "#/learn?lesson=tree&screen=5",
  "#/learn?lesson=checking&screen=6",
  "#/learn?lesson=repair&screen=7",
];

/** A class's table scrolls, and a task's card makes a page taller than a small frame. */
export const MARKING_PAGES = ["#/class", "#/class?example=1&task=all&n=5&queens=a1", "#/check?task=all&n=4&queens=b4&text=2413", "#/program?task=one&n=8", "#/check?task=one&regions=AABB/AABB/CCDD/CCDD&text=2413"];

/** For each page, a link that needs a worker, and a figure that only the worker can give. */
export const WORKER_JOBS = [
  ["#/watch?n=10&step=end", "solutions", 724],
  ["#/sandbox?n=12", "completions", 14_200],
  ["#/solutions?n=12", "families", 1_787],
  ["#/variants?n=9&step=end", "solutions", 352],
  ["#/search?strategy=bfs&run=1", "generated", 44_333],
  ["#/local?n=10000&run=1", "attacking-pairs", 0],
  ["#/check?example=repeats", "boards", 46],
  ["#/benchmark?n=12&run=1", "solutions", 14_200],
];
