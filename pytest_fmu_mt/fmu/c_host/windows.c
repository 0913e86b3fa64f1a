/* The host on Windows and under Wine: starts itself anew for each job. ../worker.py describes the conversation.
 * Usage: host MARKER TIMEOUT_MILLISECONDS. Without arguments it does nothing, which serves to start Wine. */
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "job.h"

enum { LONGEST_PATH = 32768 };

static HANDLE job_requested, caller_gone;

static void end_process(UINT code) { TerminateProcess(GetCurrentProcess(), code); }

void leave(void) {
    fflush(NULL);
    end_process(0);
}

static void require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "%s: Windows error %lu\n", what, GetLastError());
    fflush(stderr);
    end_process(1);
}

/* Windows does not say which dependency is missing, so try each one that the library imports. */
static const char *missing_import(const wchar_t *path) {
    char *image = (char *)LoadLibraryExW(path, NULL, DONT_RESOLVE_DLL_REFERENCES);
    if (!image) return NULL;
    IMAGE_NT_HEADERS *headers = (IMAGE_NT_HEADERS *)(image + ((IMAGE_DOS_HEADER *)image)->e_lfanew);
    DWORD table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    for (IMAGE_IMPORT_DESCRIPTOR *import = (void *)(image + table); table && import->Name; import++)
        if (!LoadLibraryA(image + import->Name)) return image + import->Name;
    return NULL;
}

/* The LCC compiler, which Simulink falls back on, writes an entry point that returns one address too early. That
 * happens to work under the loader of Windows. Under Wine's it faults, and the return is completed here. */
static LONG WINAPI finish_lcc_entry(EXCEPTION_POINTERS *exception) {
    CONTEXT *registers = exception->ContextRecord;
    EXCEPTION_RECORD *record = exception->ExceptionRecord;
    if (record->ExceptionCode != EXCEPTION_ACCESS_VIOLATION ||
        record->ExceptionInformation[0] != EXCEPTION_EXECUTE_FAULT || registers->Rax != TRUE)
        return EXCEPTION_CONTINUE_SEARCH;
    registers->Rip = *(DWORD64 *)registers->Rsp;
    registers->Rsp += sizeof(DWORD64);
    return EXCEPTION_CONTINUE_EXECUTION;
}

static HMODULE load_lcc_library(const wchar_t *path) {
    void *handler = AddVectoredExceptionHandler(TRUE, finish_lcc_entry);
    HMODULE loaded = LoadLibraryW(path);
    DWORD error = GetLastError();
    RemoveVectoredExceptionHandler(handler);
    SetLastError(error);
    return loaded;
}

void *load_library(const char *path) {
    static wchar_t wide[LONGEST_PATH];
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONGEST_PATH);
    wchar_t *separator = wcsrchr(wide, L'\\');
    *separator = 0;
    SetDllDirectoryW(wide);
    *separator = L'\\';
    HMODULE library = LoadLibraryW(wide);
    if (!library && GetLastError() == ERROR_NOACCESS) library = load_lcc_library(wide);
    if (library) return library;

    char reason[512];
    DWORD error = GetLastError();
    const char *missing = error == ERROR_MOD_NOT_FOUND ? missing_import(wide) : NULL;
    if (missing)
        snprintf(reason, sizeof reason, "needs %s", missing);
    else if (error == ERROR_BAD_EXE_FORMAT)
        snprintf(reason, sizeof reason, "it is not a 64-bit Windows library");
    else
        snprintf(reason, sizeof reason, "Windows error %lu", error);
    give_up(NO_LIBRARY, reason);
    return NULL;
}

Function find_function(void *library, const char *name) { return (Function)GetProcAddress(library, name); }

static LONG WINAPI on_crash(EXCEPTION_POINTERS *exception) {
    end_process(exception->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

static void on_abort(int number) { end_process(STATUS_STACK_BUFFER_OVERRUN); /* as newer C run-times report it */ }

static void be_child(void) {
    SetUnhandledExceptionFilter(on_crash);
    signal(SIGABRT, on_abort);
    setvbuf(stdout, NULL, _IONBF, 0);
    HANDLE file = CreateFileA(JOB_FILE, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                              OPEN_EXISTING, 0, NULL);
    require(file != INVALID_HANDLE_VALUE, JOB_FILE);
    Job *job = MapViewOfFile(CreateFileMappingA(file, NULL, PAGE_READWRITE, 0, 0, NULL), FILE_MAP_WRITE, 0, 0, 0);
    require(job != NULL, JOB_FILE);
    require(SetCurrentDirectoryA(WORKING_FOLDER), WORKING_FOLDER);
    run_job(job);
}

static DWORD WINAPI read_commands(void *unused) {
    char command;
    DWORD count;
    while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), &command, 1, &count, NULL) && count == 1 && command == 'r')
        SetEvent(job_requested);
    SetEvent(caller_gone);
    return 0;
}

/* The child and whatever it starts belong to `group`, and end when that handle closes. */
static HANDLE start_child(HANDLE group) {
    static wchar_t program[LONGEST_PATH];
    wchar_t command[] = L"host child";
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
    STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION child;
    startup.hStdOutput = startup.hStdError = GetStdHandle(STD_OUTPUT_HANDLE);
    SetHandleInformation(startup.hStdOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    GetModuleFileNameW(NULL, program, LONGEST_PATH);
    require(CreateProcessW(program, command, NULL, NULL, TRUE, CREATE_SUSPENDED | DETACHED_PROCESS, NULL, NULL,
                           &startup, &child),
            "CreateProcess");
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(group, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(group, child.hProcess);
    ResumeThread(child.hThread);
    CloseHandle(child.hThread);
    return child.hProcess;
}

/* Returns whether the caller is still there. */
static bool supervise(const char *marker, DWORD timeout) {
    HANDLE group = CreateJobObjectA(NULL, NULL), child = start_child(group);
    DWORD code = 0, event = WaitForMultipleObjects(2, (HANDLE[]){caller_gone, child}, FALSE, timeout);
    if (event != WAIT_OBJECT_0 + 1) TerminateProcess(child, 1);
    WaitForSingleObject(child, INFINITE);
    GetExitCodeProcess(child, &code);
    CloseHandle(child);
    CloseHandle(group);
    if (event == WAIT_OBJECT_0) return false;
    printf("%s %s %lu\n", marker, event == WAIT_TIMEOUT ? "timeout" : "exit", code);
    fflush(stdout);
    return true;
}

int main(int count, char **arguments) {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    if (count == 2 && strcmp(arguments[1], "child") == 0) be_child();
    if (count != 3) return 0;
    job_requested = CreateEventA(NULL, FALSE, FALSE, NULL);
    caller_gone = CreateEventA(NULL, TRUE, FALSE, NULL);
    require(CreateThread(NULL, 0, read_commands, NULL, 0, NULL) != NULL, "CreateThread");
    while (WaitForMultipleObjects(2, (HANDLE[]){caller_gone, job_requested}, FALSE, INFINITE) != WAIT_OBJECT_0 &&
           supervise(arguments[1], strtoul(arguments[2], NULL, 10))) {}
    leave();
}
