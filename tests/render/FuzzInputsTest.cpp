#include "tests/fuzz/Readers.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace raymaze::test {

/// The fuzzers' seeds, and every input that one of them has failed on.
class FuzzInputsTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsRefusedOrPlayedAndWrittenBack()
    {
        for (const auto& [name, reader] : fuzz::readers()) {
            const QFileInfoList inputs = QDir(TEST_DATA "/fuzz/" + name).entryInfoList(QDir::Files);
            QVERIFY2(!inputs.isEmpty(), qPrintable(name));
            for (const QFileInfo& input : inputs) {
                QFile file(input.filePath());
                QVERIFY(file.open(QIODevice::ReadOnly));
                QVERIFY2(reader(file.readAll()), qPrintable(input.filePath()));
            }
        }
    }
};

RAYMAZE_TEST(FuzzInputsTest)

} // namespace raymaze::test

#include "FuzzInputsTest.moc"
