// Stands in for GCC's bits/stdc++.h, for clang in the command and on the page.
#pragma once
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>
// GCC's `__gcd` takes signed numbers, and `__lg` is its logarithm.
namespace std {
template <class T> constexpr T __rollboard_gcd(T a, T b) { return b ? __rollboard_gcd(b, a % b) : a; }
constexpr int __lg(unsigned long long x) { return 63 - __builtin_clzll(x); }
}
#define __gcd __rollboard_gcd
