#include <bits/stdc++.h>
using namespace std;
// A solution may have kept the main that it was tried with.
#define main solutions_own_main
