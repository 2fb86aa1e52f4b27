// Usage: bench_resources PROGRAM [ARGUMENT...]
// Runs a program, and writes the CPU time and the peak memory that it used to standard error, as a
// last line of JSON. Node cannot ask that about a child.

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

namespace {

double seconds(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

#ifdef __APPLE__
constexpr long memory_unit = 1;
#else
constexpr long memory_unit = 1024;
#endif

}  // namespace

int main(int count, char** arguments) {
  if (count < 2) {
    std::fputs("Usage: bench_resources PROGRAM [ARGUMENT...]\n", stderr);
    return 2;
  }
  const pid_t child = fork();
  if (child == 0) execv(arguments[1], arguments + 1);

  int status = 0;
  rusage used{};
  if (child <= 0 || wait4(child, &status, 0, &used) < 0) {
    std::perror(arguments[1]);
    return 1;
  }
  std::fprintf(stderr, "\n{\"seconds\": %.6f, \"bytes\": %ld}\n",
               seconds(used.ru_utime) + seconds(used.ru_stime), used.ru_maxrss * memory_unit);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}
