// The fires go into the queue before the person, so they win every tie.
fun race(cells: CharArray, width: Int): Any {
    val queue = ArrayDeque<Pair<Int, Int>>()
    for (symbol in listOf('*', '@')) cells.indices.filter { cells[it] == symbol }.forEach { queue.add(it to 1) }
    while (queue.isNotEmpty()) {
        val (at, second) = queue.removeFirst()
        for (next in intArrayOf(at - 1, at + 1, at - width, at + width)) {
            if (cells[next] == ' ' && cells[at] == '@') return second
            if (cells[next] != '.') continue
            cells[next] = cells[at]
            queue.add(next to second + 1)
        }
    }
    return "IMPOSSIBLE"
}

fun main() = repeat(readln().toInt()) {
    val (width, height) = readln().split(" ").map(String::toInt)
    val outside = " ".repeat(width + 1)
    println(race(List(height) { readln() + " " }.joinToString("", outside, outside).toCharArray(), width + 1))
}
