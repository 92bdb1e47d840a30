// launch INPUT PROGRAM [ARG...]: prints the run's milliseconds and its peak memory in bytes.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <chrono>
#include <cstdio>

extern char** environ;

int main(int, char** arguments) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, arguments[1], O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, 2, "/dev/null", O_WRONLY, 0);

    const auto start = std::chrono::steady_clock::now();
    pid_t child;
    int status;
    rusage usage;
    if (posix_spawn(&child, arguments[2], &files, nullptr, arguments + 2, environ) != 0) return 1;
    if (wait4(child, &status, 0, &usage) != child || status != 0) return 1;
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
#ifdef __APPLE__
    const long unit = 1;
#else
    const long unit = 1024;
#endif
    printf("%f %ld", time.count(), usage.ru_maxrss * unit);
}
