#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <csignal>

#include <sys/resource.h>

namespace raymaze::test {

/// While it lives, a write fails once its file has so many bytes, as on a disk that is nearly full.
class FullDisk {
public:
    explicit FullDisk(int bytesLeft) : m_handlerBefore(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{rlim_t(bytesLeft), m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }

    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::ignore = std::signal(SIGXFSZ, m_handlerBefore);
    }

    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*m_handlerBefore)(int);
    rlimit m_before{};
};

} // namespace raymaze::test
#endif
