# Fails where the programs' code is tied to one system, processor or compiler. Run with -DROOT=<the source folder>.

file(GLOB_RECURSE sources RELATIVE ${ROOT} ${ROOT}/app/* ${ROOT}/core/* ${ROOT}/widgets/* ${ROOT}/translations/*)
list(FILTER sources INCLUDE REGEX "\\.(h|cpp)$")
if(NOT sources)
    message(FATAL_ERROR "There is no code in ${ROOT}")
endif()

set(posix "(sys/[a-z]+|linux/[a-z]+|unistd|fcntl|dirent|dlfcn|pthread|poll|pwd|spawn|signal|strings|termios|malloc)\\.h")
set(calls "setenv|unsetenv|popen|mkstemp|mkdtemp|strcasecmp|posix_memalign|aligned_alloc|localtime_r|gmtime_r|timegm")
set(before "(^|[^A-Za-z0-9_])")

function(forbid text pattern reason)
    if(text MATCHES "${pattern}")
        message(SEND_ERROR "${source}: ${CMAKE_MATCH_0}: ${reason}")
    endif()
endfunction()

foreach(source IN LISTS sources)
    file(READ ${ROOT}/${source} text)
    # A file that branches on the system may use what that system has.
    if(NOT text MATCHES "#if[a-z]* [^\n]*(_WIN32|Q_OS_WIN|__GLIBC__)")
        forbid("${text}" "#include <${posix}>|${before}((${calls})\\(|ssize_t|M_PI|SIGPIPE)" "POSIX only")
        forbid("${text}" "\"/(tmp|dev|proc|usr|etc)[/\"]" "a Unix path")
    endif()
    forbid("${text}" "intrin\\.h|cpuid\\.h|arm_neon|${before}(_mm[0-9]*_|__m(128|256|512))" "one processor only; use Highway")
    forbid("${text}" "__builtin_|__attribute__|__int128|__asm|#pragma GCC" "GCC and Clang only")
endforeach()
