// The lesson. Each stop has a title, a text, a task, and what is said once that is done.

export const lesson = {
  lesson: "Lesson",
  "lesson.offer": "New to this? Take the lesson.",
  "lesson.next": "Next",
  "lesson.back": "Previous stop",
  "lesson.finish": "Finish",
  "lesson.close": "Leave the lesson",
  "lesson.one-ball.title": "One ball",
  "lesson.one-ball.text":
    "Each number is a height, and each cell has a ball. A ball rolls to the lowest of the cells around it, diagonals too, if that is lower than its own.",
  "lesson.one-ball.task": "Pick the cell that the ball on 90 rolls to.",
  "lesson.one-ball.done": "Yes: 70 is the lowest of 70, 80 and 95.",
  "lesson.all-balls.title": "All the balls",
  "lesson.all-balls.text":
    "All balls roll at once, along the arrows, until none can go lower. The problem asks how many end on each cell.",
  "lesson.all-balls.task": "Press Play, and watch them all stop.",
  "lesson.all-balls.done": "All 12 have gathered on just two cells.",
  "lesson.roots.title": "Roots",
  "lesson.roots.text":
    "A cell with no lower neighbour is a root, marked in yellow. Every ball ends on one. So all we need to know is which root each cell leads to.",
  "lesson.roots.task": "Follow the arrows from 90, and pick its root.",
  "lesson.roots.done": "Yes: 90 → 70 → 50 → 30 → 10.",
  "lesson.slow.title": "The slow way",
  "lesson.slow.text":
    "The simple program moves every ball by one cell, round after round. From here on we count from 0, as programs do. A circle holds a cell's number, and its height is in the corner.",
  "lesson.slow.task": "Press Play. Even balls that have stopped keep looking around.",
  "lesson.slow.done":
    "Five rounds for 12 balls. The judge's boards have 250,000 balls, and can take 124,751 rounds.",
  "lesson.parents.title": "Arrows are parents",
  "lesson.parents.text":
    "Better: each cell looks around once, and stores the cell that its arrow points at. That is its parent. A root is its own parent. The same arrows are also drawn as trees, roots on top.",
  "lesson.parents.task": "Pick the parent of cell 2.",
  "lesson.parents.done": "Yes: parent[2] is 7. Union-find is this one array, and two functions.",
  "lesson.find.title": "find",
  "lesson.find.text":
    "The first function, find, goes from parent to parent until it reaches a root, and returns that. Each arrow that it follows, called a link, costs time.",
  "lesson.find.task": "Pick cell 0, then press find(0).",
  "lesson.find.done":
    "That root is where the cell's ball ends. But asking again would walk the whole way again.",
  "lesson.compression.title": "Path compression",
  "lesson.compression.text":
    "Once find knows the root, it can point every cell that it passed straight at it. A cell that already points at the root stays as it is.",
  "lesson.compression.task":
    "Pick cell 0 and press find + compress. When it is over, press it again.",
  "lesson.compression.done": "Four links the first time, and only one from then on.",
  "lesson.union.title": "union",
  "lesson.union.text":
    "The second function, union, joins two trees: it finds both roots, and makes one the parent of the other. Joining each cell with the cell it rolls to is another way to build these trees.",
  "lesson.union.task": "Pick cell 4, press union, then pick cell 7.",
  "lesson.union.done":
    "One new link joined the trees. That was only practice: this puzzle can be solved with find alone.",
  "lesson.snake.title": "The snake",
  "lesson.snake.text":
    "On this board one path winds through it all. Both programs call find for every cell. The left one, plain union-find, never compresses. The right one does.",
  "lesson.snake.task": "Press Play, and compare the links under each board.",
  "lesson.snake.done":
    "At 500 × 500, the left one follows over 7 billion links and times out. The right one needs under a million.",
  "lesson.recursion.title": "Recursion",
  "lesson.recursion.text":
    "On the left, find calls itself for each link, and those calls wait on a stack. The depth is how many wait at once. On the right, find uses a loop.",
  "lesson.recursion.task": "Press Play, and compare the depth under each board.",
  "lesson.recursion.done":
    "A long snake needs 124,751 waiting calls, and Python stops at 1,000. A loop needs one.",
  "lesson.predict.title": "Your turn",
  "lesson.predict.text":
    "A new board. Every cell starts as its own parent, so all are yellow until their turn. The program stops before each key step, and you say what happens.",
  "lesson.predict.task": "Press Start, and answer each question below the board.",
  "lesson.predict.done": "Predict is in Explain, for any board.",
  "lesson.judge.title": "Judge your own",
  "lesson.judge.text":
    "Store each parent, then count every ball at find(cell), with compression. That is the whole solution, and Explain has it in four languages.",
  "lesson.judge.task": "Paste your own program, and press Judge it.",
  "lesson.climb.title": "Marbles climb",
  "lesson.climb.text":
    "In this second problem, a marble always moves: to the highest of the cells above, below, left and right, even if that is downhill. Ties go in that order.",
  "lesson.climb.task": "Pick the cell that the marble on 9 goes to.",
  "lesson.climb.done": "Yes: 7 is its highest neighbour. It cannot stay on the peak.",
  "lesson.collide.title": "Collisions",
  "lesson.collide.text":
    "In each tick, all marbles move. Those that then share a cell vanish. The problem asks how many are left at the end.",
  "lesson.collide.task": "Press Play, and see which marbles meet.",
  "lesson.collide.done": "Two met on the 9. The third had just left it, so it is safe.",
  "lesson.together.title": "All at once",
  "lesson.together.text":
    "A program moves one marble at a time. two-boards puts them on a second, empty board. in-place has only one; its earlier state is shown for you to compare.",
  "lesson.together.task": "Step to the end with →.",
  "lesson.together.done":
    "On one board, a marble landed on another that had not left yet. Always use two.",
  "lesson.predict-marbles.title": "Your turn",
  "lesson.predict-marbles.text":
    "Here is a new board: first its heights, then the marbles now and next.",
  "lesson.predict-marbles.task": "Press Start, and answer each question below the board.",
  "lesson.predict-marbles.done": "Now paste your own program in Check.",
  "lesson.one-ball.miss": "Not that one. The ball on 90 touches 70, 80 and 95: pick the lowest.",
  "lesson.roots.miss": "Not that one. Start at 90, and follow the arrows until there is none.",
  "lesson.parents.miss": "Not that one. Follow just one arrow from the circle that says 2.",
  "lesson.climb.miss": "Not that one. Diagonals do not count, and the marble on 9 may not stay.",
};
