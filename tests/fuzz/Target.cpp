#include "tests/fuzz/Readers.h"

#include <QtGlobal>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace raymaze::fuzz;
    if (!feed(readers().at(RAYMAZE_READER), QByteArray(data, qsizetype(size))))
        qFatal("What was read does not survive being written");
    return 0;
}
