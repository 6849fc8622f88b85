#pragma once

#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace raymaze::test {

inline std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> registered;
    return registered;
}

/// Runs the suite that the first argument names, or else all. Other arguments go to Qt Test.
inline int runSuites(QStringList arguments)
{
    const QString only = suites().contains(arguments.value(1)) ? arguments.takeAt(1) : QString();
    int failures = 0;
    for (const auto& [name, create] : suites()) {
        if (only.isEmpty() || name == only)
            failures += QTest::qExec(create().get(), arguments);
    }
    return failures > 0 ? 1 : 0;
}

} // namespace raymaze::test

#define RAYMAZE_TEST(Class)                                                                        \
    [[maybe_unused]] const bool is##Class##Registered =                                            \
        raymaze::test::suites().emplace(#Class, [] { return std::make_unique<Class>(); }).second;
