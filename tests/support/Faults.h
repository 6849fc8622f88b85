#pragma once

#include "core/base/FileError.h"

#include <QTest>

namespace raymaze::test {

/// Compares an error with the test row's "cause" and "place". The place is written as field, line,
/// row and column.
inline void compareFault(const FileError& fault)
{
    const Place& at = fault.place;
    QTEST(fault.cause, "cause");
    QTEST(QString("%1 %2 %3 %4").arg(at.field).arg(at.line).arg(at.row).arg(at.column), "place");
}

} // namespace raymaze::test
