#include "app/devices/sound/Speaker.h"
#include "app/devices/sound/Synth.h"
#include "tests/support/Suite.h"

#include <numbers>

namespace raymaze::test {

class FormatConverterTest : public QObject {
    Q_OBJECT

private slots:
    void aToneKeepsItsPitchLoudnessAndSide_data()
    {
        QTest::addColumn<int>("rate");
        QTest::addColumn<int>("channels");
        QTest::addColumn<QAudioFormat::SampleFormat>("kind");
        QTest::newRow("the mixer's own") << samplesPerSecond << 2 << QAudioFormat::Int16;
        QTest::newRow("a Mac's speakers") << 44'100 << 2 << QAudioFormat::Float;
        QTest::newRow("a headset in a call") << 16'000 << 1 << QAudioFormat::UInt8;
        QTest::newRow("surround") << 96'000 << 6 << QAudioFormat::Int32;
    }

    void aToneKeepsItsPitchLoudnessAndSide()
    {
        QFETCH(int, rate);
        QFETCH(int, channels);
        QFETCH(QAudioFormat::SampleFormat, kind);
        QAudioFormat format;
        format.setSampleRate(rate);
        format.setChannelCount(channels);
        format.setSampleFormat(kind);
        const auto toneOnTheLeft = [frame = 0](std::span<std::int16_t> block) mutable {
            for (std::size_t index = 0; index < block.size(); index += 2, ++frame) {
                const double phase = 2 * std::numbers::pi * 440 * frame / samplesPerSecond;
                block[index] = std::int16_t(16'384 * std::cos(phase));
                block[index + 1] = 0;
            }
        };
        FormatConverter converter(toneOnTheLeft, format);

        // A second of it, in pieces that end inside a frame.
        QByteArray heard;
        while (heard.size() < format.bytesForFrames(rate)) {
            std::array<char, 1001> piece{};
            heard.append(piece.data(), converter.read(piece));
        }

        const auto sampleAt = [&](int frame, int channel) {
            return format.normalizedSampleValue(heard.constData() + format.bytesForFrames(frame) +
                                                qsizetype(channel) * format.bytesPerSample());
        };
        int cycles = 0;
        float peak = 0;
        for (int frame = 2; frame < rate; ++frame) {
            cycles += sampleAt(frame - 1, 0) > 0.1F && sampleAt(frame, 0) <= 0.1F ? 1 : 0;
            peak = std::max(peak, sampleAt(frame, 0));
            for (int channel = 1; channel < channels; ++channel)
                QVERIFY(std::abs(sampleAt(frame, channel)) < 0.01F);
        }
        QCOMPARE(cycles, 440);
        QVERIFY(std::abs(peak - (channels == 1 ? 0.25F : 0.5F)) < 0.02F);
    }
};

RAYMAZE_TEST(FormatConverterTest)

} // namespace raymaze::test

#include "FormatConverterTest.moc"
