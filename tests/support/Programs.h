#pragma once

#include <QStandardPaths>
#include <QTest>

/// Skips a test that needs a program which is not installed. In CI that is a failure instead.
#define RAYMAZE_NEEDS_PROGRAM(name)                                                                \
    do {                                                                                           \
        if (QStandardPaths::findExecutable(name).isEmpty()) {                                      \
            QVERIFY2(!qEnvironmentVariableIsSet("CI"), name " is not installed");                  \
            QSKIP(name " is not installed");                                                       \
        }                                                                                          \
    } while (false)
