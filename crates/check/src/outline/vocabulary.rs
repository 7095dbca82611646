//! The words with which programs caption their boards, in the commonest languages.
//! `structure.rs` is trusted more, because it works in any language.

use crate::notation::vocabulary::Words;

/// These call a board a solution, as "solution" does.
pub const SUCCESS: Words = Words::of(&[
    "solved", "success", "successful", "successfully", "goal", "valid", "resuelto", "éxito",
    "resolvido", "sucesso", "résolu", "gelöst", "risolto", "成功",
]);
/// These show that "solution" is only what the program is looking for, or has figures about.
pub const INTENT: Words = Words::of(&[
    "searching", "looking", "finding", "solving", "find", "until", "rate", "average", "avg",
    "percent", "percentage", "length", "buscando", "求解",
]);
pub const FAILURE: Words = Words::of(&[
    "stuck", "failed", "failure", "fail", "unsolved", "invalid", "unsuccessful", "minimum", "maximum",
    "minima", "maxima", "optimum", "optima", "plateau", "shoulder", "gave", "giving", "timeout",
    "exceeded", "atascado", "mínimo", "máximo", "óptimo", "falhou", "fracaso", "fallo", "échec",
    "bloqué", "минимум", "失败", "局部", "无解", "未找到",
]);
/// What a negation must be about to admit a failure, besides a solution.
pub const FINDING: Words = Words::of(&[
    "found", "find", "exist", "reached", "improvement", "better", "converge", "encontrada", "trouvée",
    "gefunden", "найдено",
]);
pub const START: Words = Words::of(&[
    "initial", "start", "starting", "original", "begin", "init", "before", "restart", "restarting",
    "inicial", "inicio", "início", "initiale", "départ", "iniziale", "anfang", "startzustand",
    "początkowy", "awal", "başlangıç", "начальное", "начальная", "初始", "初期", "초기",
]);
pub const RANDOM: Words = Words::of(&["random", "randomly", "shuffled", "aleatorio", "aleatório"]);
/// With these, even a "solution" is only a step: "Current solution", or "Best solution so far".
pub const PROVISIONAL: Words = Words::of(&[
    "current", "best", "next", "neighbour", "neighbor", "successor", "candidate", "path", "fittest",
    "approximate", "actual", "atual", "mejor", "melhor", "meilleure", "meilleur", "beste", "aktuelle",
    "migliore", "vecino", "vizinho", "лучшее", "лучший", "текущее", "当前", "最优", "最佳",
]);
pub const STEP: Words = Words::of(&[
    "step", "iteration", "iter", "generation", "gen", "epoch", "move", "moved", "moving", "attempt",
    "population", "chromosome", "individual", "parent", "child", "offspring", "temperature", "temp",
    "expanding", "paso", "iteración", "iteracion", "generación", "generacion", "movimiento",
    "población", "passo", "iteração", "geração", "geracao", "população", "étape", "itération",
    "génération", "schritt", "iterazione", "generazione", "krok", "iteracja", "pokolenie", "langkah",
    "iterasi", "generasi", "adım", "nesil", "bước", "шаг", "итерация", "поколение", "步", "迭代",
    "代", "세대",
]);
/// Figures that are 0 for a solution.
pub const COST: Words = Words::of(&[
    "cost", "conflicts", "conflict", "attacks", "attacking", "collisions", "clashes", "threats",
    "heuristic", "energy", "violations", "costo", "coste", "custo", "coût", "kosten", "conflictos",
    "conflitos", "conflits", "konflikte", "conflitti", "ataques", "attaques", "colisiones",
    "colisões", "heurística", "heuristica", "конфликтов", "конфликты", "冲突",
]);
/// Figures that are highest for a solution.
pub const SCORE: Words = Words::of(&[
    "fitness", "score", "objective", "evaluation", "aptitud", "aptidão", "适应度", "non",
]);
/// These start a debugging line.
pub const DEBUGGING: Words = Words::of(&[
    "debug", "dbg", "trace", "trying", "try", "tried", "testing", "checking", "considering",
    "partial", "rejected", "rejecting", "placing", "placed", "removing", "removed", "entering", "expected", "is", "isvalid", "issafe", "assert",
    "probando", "tentando", "testando", "尝试",
]);
/// With a number after them, these make a debugging line too.
pub const DEPTH: Words = Words::of(&["depth", "level", "nivel", "nível"]);
/// With a number after them, these start a run.
pub const RUN: Words = Words::of(&[
    "run", "trial", "attempt", "restart", "test", "case", "experiment", "seed", "round", "instance",
    "ejecución", "ejecucion", "intento", "prueba", "corrida", "execução", "tentativa", "teste",
    "essai", "exécution", "lauf", "versuch", "durchlauf", "prova", "próba", "запуск", "попытка",
    "实验", "运行", "测试", "version", "approach",
]);
/// In "Solution found in 22 tries", these show that each solution may have had a search of its own.
pub const TRIES: Words = Words::of(&[
    "tries", "attempts", "guesses", "restarts", "generations", "intentos", "tentativas", "essais",
    "versuchen",
]);
/// Parts of the names of searches that may stop without a solution.
pub const LOCAL_METHOD: Words = Words::of(&[
    "hill", "climbing", "climb", "steepest", "annealing", "genetic", "evolutionary", "min", "tabu",
    "beam", "stochastic", "greedy", "restarts", "iterations", "generations", "genético", "genetico",
    "recocido", "爬山", "退火", "遗传",
]);
/// Parts of the names of searches that find a solution if there is one.
pub const COMPLETE_METHOD: Words = Words::of(&[
    "backtracking", "backjumping", "forward", "bfs", "dfs", "ids", "ucs", "breadth", "brute",
    "bitmask", "bitwise", "mrv", "回溯",
]);
/// Parts of the names of searches of either kind.
pub const METHOD: Words = Words::of(&[
    "bound", "csp", "recursive", "iterative", "algorithm", "method", "solver", "algoritmo",
    "algorithme", "algorithmus", "método", "алгоритм", "算法",
]);
/// These head a list that is not meant to have every solution.
pub const SAMPLE: Words = Words::of(&[
    "first", "last", "sample", "example", "examples", "some", "one", "random", "unique", "distinct",
    "fundamental", "canonical", "symmetry", "primera", "primeras", "primeira", "erste", "première",
]);
