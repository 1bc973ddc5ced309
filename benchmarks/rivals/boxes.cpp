// Any Dots and Boxes position: the stated baseline for `alpha-beta`. One thread, no input checks, and it trusts a
// 64-bit hash. docs/dots-solvers.md has the theory. Exits 2 past 62 junctions or 72 links.
#include <sys/mman.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <string>
#include <vector>

using u64 = uint64_t;
constexpr int GROUND = 62, LOOP = 63, MAX_LINKS = 72, TABLE_BITS = 24;

struct Link { uint8_t a, b; uint16_t boxes; };  // a <= b
struct State { int size, boxes; Link links[MAX_LINKS]; };
struct Entry { u64 key; int16_t low, high; uint8_t work; };

Entry* table;
int fromCentre[64];

u64 mix(u64 x) { x *= 0x9E3779B97F4A7C15; x ^= x >> 32; x *= 0xD6E8FEB86659FD93; return x ^ x >> 29; }
Link join(int a, int b, int boxes) { return {uint8_t(std::min(a, b)), uint8_t(std::max(a, b)), uint16_t(boxes)}; }
void drop(State& s, int i) { s.links[i] = s.links[--s.size]; }

// After junction j has lost a link: merges the two that remain, or captures along the last. Returns the boxes captured.
int mend(State& s, int j) {
  if (j >= GROUND) return 0;
  int at[4], degree = 0;
  for (int i = 0; i < s.size; i++) {
    if (s.links[i].a == j) at[degree++] = i;
    if (s.links[i].b == j) at[degree++] = i;
  }
  if (degree == 0 || degree > 2) return 0;
  Link x = s.links[at[0]];
  if (degree == 1) { drop(s, at[0]); return 1 + x.boxes + mend(s, x.a ^ x.b ^ j); }
  if (at[0] == at[1]) { s.links[at[0]] = join(LOOP, LOOP, x.boxes + 1); return 0; }
  Link y = s.links[at[1]];
  s.links[at[0]] = join(x.a ^ x.b ^ j, y.a ^ y.b ^ j, x.boxes + y.boxes + 1);
  drop(s, at[1]);
  return 0;
}

int open(const State& s, int i, State& after) {
  Link x = s.links[i];
  after.size = s.size;
  memcpy(after.links, s.links, s.size * sizeof(Link));
  drop(after, i);
  int given = x.boxes + mend(after, x.a);
  if (x.b != x.a) given += mend(after, x.b);
  after.boxes = s.boxes - given;
  return given;
}

// Renumbers the junctions by two rounds of colour refinement, so that most isomorphic graphs share a key.
u64 keyOf(const State& s) {
  uint32_t colour[64], next[64], order[64];
  uint8_t rank[64];
  u64 live = 0, hash = 0;
  for (int i = 0; i < s.size; i++) live |= 1ull << s.links[i].a | 1ull << s.links[i].b;
  live &= (1ull << GROUND) - 1;
  auto eachJunction = [&](auto visit) { for (u64 m = live; m; m &= m - 1) visit(__builtin_ctzll(m)); };
  eachJunction([&](int j) { colour[j] = 1; next[j] = 0; });
  colour[GROUND] = 0x1234567; colour[LOOP] = next[GROUND] = next[LOOP] = 0;
  for (int round = 0; round < 2; round++) {
    for (int i = 0; i < s.size; i++) {
      Link x = s.links[i];
      uint32_t weight = x.boxes * 0x9E3779B1u + 0x7F4A7C15u;
      uint32_t p = (colour[x.b] + weight) * 0x85EBCA6Bu, q = (colour[x.a] + weight) * 0x85EBCA6Bu;
      next[x.a] += p ^ p >> 15; next[x.b] += q ^ q >> 15;
    }
    eachJunction([&](int j) { colour[j] = next[j]; next[j] *= 0xC2B2AE35u; });
  }
  int count = 0;
  eachJunction([&](int j) { order[count++] = colour[j] << 6 | j; });
  for (int i = 0; i < count; i++) rank[order[i] & 63] = std::count_if(order, order + count, [&](uint32_t v) { return v < order[i]; });
  rank[GROUND] = GROUND; rank[LOOP] = LOOP;
  for (int i = 0; i < s.size; i++) {
    Link x = join(rank[s.links[i].a], rank[s.links[i].b], s.links[i].boxes);
    hash += mix(1 + x.a + 64 * x.b + 4096 * x.boxes);
  }
  return mix(hash);
}

Entry* bucket(u64 key) { return table + (key & (1 << TABLE_BITS) - 1) * 4; }
Entry* find(u64 key) {
  for (Entry *e = bucket(key), *end = e + 4; e < end; e++) if (e->key == key) return e;
  return nullptr;
}
void store(u64 key, int low, int high, u64 nodes) {
  int work = 64 - __builtin_clzll(nodes | 1);
  Entry* e = find(key);
  if (e) { low = std::max<int>(low, e->low); high = std::min<int>(high, e->high); work = std::max<int>(work, e->work); }
  else e = std::min_element(bucket(key), bucket(key) + 4, [](auto& x, auto& y) { return x.work < y.work; });
  *e = {key, int16_t(low), int16_t(high), uint8_t(work)};
}

// Whether the mover's margin is at least goal, which has the parity of the boxes left.
bool atLeast(const State& s, u64 key, int goal) {
  static u64 nodes;
  if (goal <= -s.boxes || goal > s.boxes) return goal <= -s.boxes;
  if (Entry* e = find(key); e && (e->low >= goal || e->high < goal)) return e->low >= goal;
  u64 before = nodes++;
  struct Move { u64 key; int link, low, high, cost; } moves[MAX_LINKS];  // It wins if the child's margin is in low..high.
  State children[MAX_LINKS];
  int count = 0, shortest[2] = {1 << 20, 1 << 20};
  for (int i = 0; i < s.size; i++)
    if (Link x = s.links[i]; x.a >= GROUND && x.boxes > 2) shortest[x.a - GROUND] = std::min<int>(shortest[x.a - GROUND], x.boxes);
  for (int i = 0; i < s.size; i++) {
    Link x = s.links[i];
    int handed = x.a == LOOP ? 4 : x.boxes > 2 ? 2 : 0;
    if ((x.a >= GROUND && x.boxes > shortest[x.a - GROUND]) || (handed && handed - x.boxes < goal)) continue;
    if (std::any_of(s.links, s.links + i, [&](Link y) { return !memcmp(&x, &y, sizeof x); })) continue;
    int given = open(s, i, children[i]);
    Move move{0, i, handed ? goal + given - 2 * handed : -30000, -goal - given,
              10 * children[i].size + 8 * given + fromCentre[x.a] + fromCentre[x.b]};
    if (move.low > move.high || move.high < -children[i].boxes) continue;
    move.key = keyOf(children[i]);
    __builtin_prefetch(bucket(move.key));
    auto same = [&](Move& m) { return m.key == move.key && m.low == move.low; };
    if (std::none_of(moves, moves + count, same)) moves[count++] = move;
  }
  bool won = false;
  int unsettled = 0;
  for (int i = 0; i < count && !won; i++) {
    Entry* e = find(moves[i].key);
    won = e && e->low >= moves[i].low && e->high <= moves[i].high;
    if (!e || (e->low <= moves[i].high && e->high >= moves[i].low)) moves[unsettled++] = moves[i];
  }
  if (!won) std::sort(moves, moves + unsettled, [](auto& x, auto& y) { return x.cost < y.cost; });
  for (Move* m = moves; m < moves + unsettled && !won; m++)
    won = !atLeast(children[m->link], m->key, m->high + 2) && atLeast(children[m->link], m->key, m->low);
  store(key, won ? goal : -s.boxes, won ? s.boxes : goal - 2, nodes - before);
  return won;
}

int margin(const State& s) {
  u64 key = keyOf(s);
  int guess = s.boxes & 1;
  if (atLeast(s, key, guess)) while (atLeast(s, key, guess + 2)) guess += 2;
  else do guess -= 2; while (!atLeast(s, key, guess));
  return guess;
}

int main() {
  table = (Entry*)mmap(nullptr, 64ull << TABLE_BITS, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
#ifdef MADV_HUGEPAGE
  madvise(table, 64ull << TABLE_BITS, MADV_HUGEPAGE);
#endif
  for (int n, m; std::cin >> n >> m;) {
    std::string edges, word;
    while ((int)edges.size() < 2 * n * m + n + m && std::cin >> word) edges += word;
    int outside = n * m, at = 0;
    std::vector<std::vector<int>> next(outside + 1);
    auto box = [&](int r, int c) { return r < 0 || c < 0 || r >= n || c >= m ? outside : r * m + c; };
    auto read = [&](int a, int b) { if (edges[at++] == '0') next[a].push_back(b), next[b].push_back(a); };
    auto cut = [&](int a, int b) { for (int i : {a, b}) next[i].erase(std::find(next[i].begin(), next[i].end(), a ^ b ^ i)); };
    for (int r = 0; r <= n; r++) for (int c = 0; c < m; c++) read(box(r - 1, c), box(r, c));
    for (int r = 0; r < n; r++) for (int c = 0; c <= m; c++) read(box(r, c - 1), box(r, c));

    // Capture all that is on offer, and note the fewest boxes that could be handed back instead.
    auto start = next;
    std::vector<char> gone(outside + 1);
    for (bool more = true; more;) {
      more = false;
      for (int v = 0; v < outside; v++) if (next[v].size() == 1) {
        int u = next[v][0];
        cut(v, u);
        more = gone[v] = true;
        gone[u] = u < outside && next[u].empty();
      }
    }
    int taken = std::count(gone.begin(), gone.end(), 1), handed = 0;
    for (int v = 0; v < outside; v++) if (gone[v]) for (int u : start[v]) if (gone[u]) {
      if (std::any_of(start[u].begin(), start[u].end(), [&](int w) { return !gone[w]; })) handed = 2;
      else if (!handed && start[u].size() > 1 && start[v].size() > 1) handed = 4;
    }

    State s{};
    std::vector<int> junction(outside + 1, -1);
    junction[outside] = GROUND;
    fromCentre[GROUND] = n * n + m * m;
    for (int v = 0, junctions = 0; v < outside; v++) {
      s.boxes += !next[v].empty();
      if (next[v].size() <= 2) continue;
      if (junctions == GROUND) return 2;
      int r = 2 * (v / m) - n + 1, c = 2 * (v % m) - m + 1;
      fromCentre[junctions] = r * r + c * c;
      junction[v] = junctions++;
    }
    for (bool loops : {false, true}) for (int v = outside; v >= 0; v--) while (!next[v].empty() && (loops || junction[v] >= 0)) {
      int end = v, boxes = -1;
      do { int u = next[end].back(); cut(end, u); end = u; boxes++; } while (junction[end] < 0 && end != v);
      if (s.size == MAX_LINKS) return 2;
      s.links[s.size++] = loops ? join(LOOP, LOOP, boxes + 1) : join(junction[v], junction[end], boxes);
    }
    int rest = margin(s);
    printf("%d\n", handed ? std::max(taken + rest, taken - 2 * handed - rest) : taken + rest);
  }
}
