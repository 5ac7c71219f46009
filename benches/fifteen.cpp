// The baseline for 4x4 puzzles: IDA* with additive 6-6-3 pattern tables and diagonal reflection.
// It reads solvable boards of 16 numbers, with 0 for the blank, and prints the length of each one's
// shortest solution. The goal is 0, 1, ..., 15. fifteen.py builds and runs it.

#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <iostream>
#include <numeric>
#include <vector>

namespace {

constexpr int GROUPS = 3;
constexpr int MAX_GROUP_TILES = 8;
constexpr int CELL_SETS = 1 << 16;
constexpr uint8_t UNREACHED = 200;
constexpr size_t HUGE_PAGE = 2 << 20;

using Board = std::array<int, 16>;

// The tiles of a group are described by the set of their cells, and by their order in those cells.
struct Group {
  int orders;
  // The new rank of an order, after the tile at index `from` moves to index `to`.
  std::vector<uint16_t> reordered[MAX_GROUP_TILES][MAX_GROUP_TILES];
  // Where each set of cells starts in `distances`.
  std::vector<uint32_t> offset;
  uint8_t *distances;
};

// The group's cells, and the connected free cells that the blank is in.
struct Placement {
  int cells, blank_region;
};

struct Estimate {
  uint16_t cells[4], order[4];
  uint8_t distance[4];
  int total;
};

Group groups[GROUPS];
int group_of_tile[16], reflected[16], neighbours[16][4], neighbour_count[16];
Board board;

int cells_before(int cells, int cell) { return __builtin_popcount(cells & ((1 << cell) - 1)); }

int rank_of(const int *order, int length) {
  int rank = 0;
  for (int i = 0; i < length; i++) {
    int smaller_after = 0;
    for (int j = i + 1; j < length; j++) smaller_after += order[j] < order[i];
    rank = rank * (length - i) + smaller_after;
  }
  return rank;
}

int connected_region(int free_cells, int start) {
  int region = 1 << start, before = 0;
  while (region != before) {
    before = region;
    int around = region << 4 | region >> 4 | (region & 0x7777) << 1 | (region & 0xeeee) >> 1;
    region |= around & free_cells;
  }
  return region;
}

// A move up or down passes at most three other tiles.
void build_reorderings(Group &group, int size) {
  for (int from = 0; from < size; from++)
    for (int to = std::max(0, from - 3); to < std::min(size, from + 4); to++) {
      int order[MAX_GROUP_TILES], moved[MAX_GROUP_TILES];
      std::iota(order, order + MAX_GROUP_TILES, 0);
      do {
        std::memcpy(moved, order, sizeof order);
        if (from < to)
          std::rotate(moved + from, moved + from + 1, moved + to + 1);
        else
          std::rotate(moved + to, moved + from, moved + from + 1);
        group.reordered[from][to].push_back(rank_of(moved, size));
      } while (std::next_permutation(order, order + size));
    }
  group.orders = group.reordered[0][0].size();
}

// The distance of every order in every placement. All orders of a placement are updated together.
std::vector<uint8_t> search_from_goal(const Group &group, const std::vector<Placement> &placements,
                                      const std::vector<int> &placement_at, int goal) {
  const size_t orders = group.orders;
  std::vector<uint8_t> distances(placements.size() * orders, UNREACHED), reordered(orders);
  std::vector<char> is_queued(placements.size());
  std::deque<int> queue{goal};
  distances[goal * orders] = 0;
  is_queued[goal] = true;
  while (!queue.empty()) {
    int current = queue.front();
    queue.pop_front();
    is_queued[current] = false;
    auto [cells, blank_region] = placements[current];
    const uint8_t *here = &distances[current * orders];
    for (int cell = 0; cell < 16; cell++) {
      if (!(cells >> cell & 1)) continue;
      for (int side = 0; side < neighbour_count[cell]; side++) {
        int target = neighbours[cell][side];
        if (!(blank_region >> target & 1)) continue;
        int others = cells ^ 1 << cell;
        int from = cells_before(cells, cell), to = cells_before(others, target);
        int next = placement_at[(others | 1 << target) * 16 + cell];
        const uint8_t *__restrict source = here;
        if (from != to) {
          const uint16_t *__restrict earlier_order = group.reordered[to][from].data();
          uint8_t *__restrict copy = reordered.data();
#pragma GCC unroll 8
          for (size_t order = 0; order < orders; order++) copy[order] = here[earlier_order[order]];
          source = reordered.data();
        }
        uint8_t *__restrict there = &distances[next * orders];
        uint8_t changed = 0;
        for (size_t order = 0; order < orders; order++) {
          uint8_t distance = std::min<uint8_t>(source[order] + 1, there[order]);
          changed |= distance ^ there[order];
          there[order] = distance;
        }
        if (changed && !is_queued[next]) {
          is_queued[next] = true;
          queue.push_back(next);
        }
      }
    }
  }
  return distances;
}

void build_table(Group &group, const std::vector<int> &tiles) {
  const int size = tiles.size();
  build_reorderings(group, size);
  const size_t orders = group.orders;

  std::vector<Placement> placements;
  std::vector<int> placement_at(CELL_SETS * 16, -1);  // by the set of cells, and the blank's cell
  size_t bytes = 0;
  group.offset.assign(CELL_SETS, 0);
  for (int cells = 0; cells < CELL_SETS; cells++) {
    if (__builtin_popcount(cells) != size) continue;
    group.offset[cells] = bytes;
    bytes += orders;
    for (int free_cells = ~cells & 0xffff; free_cells;) {
      int region = connected_region(free_cells, __builtin_ctz(free_cells));
      for (int blank = 0; blank < 16; blank++)
        if (region >> blank & 1) placement_at[cells * 16 + blank] = placements.size();
      placements.push_back({cells, region});
      free_cells &= ~region;
    }
  }

  int goal_cells = 0;
  for (int tile : tiles) goal_cells |= 1 << tile;
  auto distances = search_from_goal(group, placements, placement_at, placement_at[goal_cells * 16]);

  // The table keeps the least distance over the blank's regions.
  group.distances = (uint8_t *)std::aligned_alloc(HUGE_PAGE, (bytes / HUGE_PAGE + 1) * HUGE_PAGE);
  madvise(group.distances, bytes, MADV_HUGEPAGE);
  std::memset(group.distances, UNREACHED, bytes);
  for (size_t placement = 0; placement < placements.size(); placement++) {
    uint8_t *__restrict least = group.distances + group.offset[placements[placement].cells];
    const uint8_t *__restrict found = &distances[placement * orders];
    for (size_t order = 0; order < orders; order++)
      least[order] = std::min(least[order], found[order]);
  }
}

inline void look_up(Estimate &estimate, int index) {
  const Group &group = groups[index];
  int distance = group.distances[group.offset[estimate.cells[index]] + estimate.order[index]];
  estimate.total += distance - estimate.distance[index];
  estimate.distance[index] = distance;
}

inline void slide(Estimate &estimate, int index, int cell, int target) {
  int cells = estimate.cells[index], others = cells ^ 1 << cell;
  if (std::abs(cell - target) == 4) {
    int from = cells_before(cells, cell), to = cells_before(others, target);
    if (from != to) estimate.order[index] = groups[index].reordered[from][to][estimate.order[index]];
  }
  estimate.cells[index] = others | 1 << target;
  look_up(estimate, index);
}

Estimate estimate_of(const Board &tiles) {
  Estimate estimate{};
  for (int index = 0; index < GROUPS; index++) {
    int order[MAX_GROUP_TILES], length = 0;
    for (int cell = 0; cell < 16; cell++)
      if (tiles[cell] && group_of_tile[tiles[cell]] == index) {
        order[length++] = tiles[cell];
        estimate.cells[index] |= 1 << cell;
      }
    estimate.order[index] = rank_of(order, length);
    look_up(estimate, index);
  }
  return estimate;
}

bool is_solvable_within(int moves, const Estimate &direct, const Estimate &mirror, int blank,
                        int last_blank) {
  if (direct.total == 0) return true;
  for (int side = 0; side < neighbour_count[blank]; side++) {
    int cell = neighbours[blank][side];
    if (cell == last_blank) continue;
    int tile = board[cell];
    Estimate next = direct, next_mirror = mirror;
    slide(next, group_of_tile[tile], cell, blank);
    if (next.total >= moves) continue;
    slide(next_mirror, group_of_tile[reflected[tile]], reflected[cell], reflected[blank]);
    if (next_mirror.total >= moves) continue;
    board[blank] = tile;
    board[cell] = 0;
    if (is_solvable_within(moves - 1, next, next_mirror, cell, blank)) return true;
    board[cell] = tile;
    board[blank] = 0;
  }
  return false;
}

int shortest_solution() {
  Board mirrored;
  for (int cell = 0; cell < 16; cell++) mirrored[reflected[cell]] = reflected[board[cell]];
  int blank = std::find(board.begin(), board.end(), 0) - board.begin();
  Estimate direct = estimate_of(board), mirror = estimate_of(mirrored);
  int moves = std::max(direct.total, mirror.total);
  while (!is_solvable_within(moves, direct, mirror, blank, -1)) moves += 2;
  return moves;
}

bool read_board() {
  for (int &tile : board) std::cin >> tile;
  return bool(std::cin);
}

}  // namespace

int main() {
  for (int cell = 0; cell < 16; cell++) {
    reflected[cell] = cell % 4 * 4 + cell / 4;
    auto add_neighbour = [&](int other) { neighbours[cell][neighbour_count[cell]++] = other; };
    if (cell > 3) add_neighbour(cell - 4);
    if (cell % 4 > 0) add_neighbour(cell - 1);
    if (cell % 4 < 3) add_neighbour(cell + 1);
    if (cell < 12) add_neighbour(cell + 4);
  }
  const std::vector<int> tiles[GROUPS] = {{1, 2, 4, 5, 8, 9}, {3, 6, 7, 10, 11, 15}, {12, 13, 14}};
  for (int index = 0; index < GROUPS; index++) {
    for (int tile : tiles[index]) group_of_tile[tile] = index;
    build_table(groups[index], tiles[index]);
  }
  while (read_board()) std::cout << shortest_solution() << '\n';
}
