/* The host on Linux and macOS: forks a child for each job. ../worker.py describes the conversation.
 * Usage: host MARKER TIMEOUT_MILLISECONDS */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "job.h"

void *load_library(const char *path) {
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) give_up(NO_LIBRARY, dlerror());
    return library;
}

Function find_function(void *library, const char *name) { return (Function)dlsym(library, name); }

void leave(void) {
    fflush(NULL);
    _exit(0);
}

static void require(bool holds, const char *what) {
    if (holds) return;
    perror(what);
    _exit(1);
}

static void be_child(void) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    require(dup2(open("/dev/null", O_RDONLY), STDIN_FILENO) >= 0, "/dev/null");
    struct stat status;
    int file = open(JOB_FILE, O_RDWR);
    require(file >= 0 && fstat(file, &status) == 0, JOB_FILE);
    Job *job = mmap(NULL, status.st_size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    require(job != MAP_FAILED, JOB_FILE);
    close(file);
    require(chdir(WORKING_FOLDER) == 0, WORKING_FOLDER);
    run_job(job);
}

/* Returns whether the caller is still there. */
static bool supervise(const char *marker, int timeout) {
    /* The child holds the writing end, so the pipe closes when it ends. */
    int alive[2];
    require(pipe(alive) == 0 && fcntl(alive[1], F_SETFD, FD_CLOEXEC) == 0, "pipe");
    pid_t child = fork();
    require(child >= 0, "fork");
    if (child == 0) be_child();
    setpgid(child, child);
    close(alive[1]);

    struct pollfd watched[] = {{STDIN_FILENO, POLLIN, 0}, {alive[0], POLLIN, 0}};
    int ready, status = 0;
    do ready = poll(watched, 2, timeout);
    while (ready < 0 && errno == EINTR);
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    close(alive[0]);
    if (watched[0].revents) return false;

    const char *how = ready == 0 ? "timeout" : WIFSIGNALED(status) ? "signal" : "exit";
    printf("%s %s %d\n", marker, how, WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status));
    return true;
}

int main(int count, char **arguments) {
    if (count != 3) return 2;
    /* What the FMU printed must not be lost in a buffer when it crashes. */
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* Many FMUs are not linked to the maths library, and count on the importer having it. */
    dlopen("libm.so.6", RTLD_NOW | RTLD_GLOBAL);
    char command;
    while (read(STDIN_FILENO, &command, 1) == 1 && command == 'r' && supervise(arguments[1], atoi(arguments[2]))) {}
    return 0;
}
