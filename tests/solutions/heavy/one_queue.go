// The fires go into the queue before the person, so they win every tie.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
)

func race(cells []byte, width int) any {
	var queue [][2]int
	for _, symbol := range []byte{'*', '@'} {
		for at, cell := range cells {
			if cell == symbol {
				queue = append(queue, [2]int{at, 1})
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		at, second := queue[0][0], queue[0][1]
		for _, to := range []int{at - 1, at + 1, at - width, at + width} {
			if cells[to] == '.' {
				cells[to] = cells[at]
				queue = append(queue, [2]int{to, second + 1})
			} else if cells[to] == ' ' && cells[at] == '@' {
				return second
			}
		}
	}
	return "IMPOSSIBLE"
}

func main() {
	input := bufio.NewReader(os.Stdin)
	var cases, width, height int
	for fmt.Fscan(input, &cases); cases > 0; cases-- {
		fmt.Fscan(input, &width, &height)
		cells := bytes.Repeat([]byte{' '}, (width+1)*(height+2))
		for y := 1; y <= height; y++ {
			var row string
			fmt.Fscan(input, &row)
			copy(cells[y*(width+1):], row)
		}
		fmt.Println(race(cells, width+1))
	}
}
