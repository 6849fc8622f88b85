#include "render/art/PackPictures.h"

#include "core/wording/PackWords.h"
#include "render/plan/Thumbnail.h"
#include "render/print/Sheet.h"
#include "tests/support/Packs.h"
#include "tests/support/StripedPictures.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

namespace raymaze::test {
namespace {

/// Qt stores them as JPEG files.
QList<QImage> picturesInPdf(const QByteArray& pdf)
{
    QList<QImage> pictures;
    for (qsizetype place = 0; (place = pdf.indexOf("stream\n\xff\xd8", place)) >= 0;) {
        place = pdf.indexOf('\xff', place);
        pictures << QImage::fromData(pdf.sliced(place), "JPEG");
    }
    return pictures;
}

} // namespace

class PackPicturesTest : public QObject {
    Q_OBJECT

private slots:
    void noneIsSharpUntilAgreedOrPastTheThreshold()
    {
        const auto agreed = TilePictures::ofPack(stripedPictures(), Consent::UnderSettings);
        const auto unasked = TilePictures::ofPack(stripedPictures(), Consent::NotGiven);
        for (int digit = 0; digit < digitCount; ++digit) {
            QVERIFY(hasSharpPixel(agreed->tile(digit, Showing::Sharp)));
            QVERIFY(!hasSharpPixel(agreed->tile(digit, Showing::Blurred)));
            QVERIFY(!hasSharpPixel(agreed->tile(digit, Showing::NumberOnly)));
            QVERIFY(!hasSharpPixel(unasked->tile(digit, Showing::Sharp)));
        }
    }

    void aSheetHoldsOnlyThePicturesAskedFor()
    {
        Pack pack = zooPack();
        pack.pictures = stripedPictures();
        const auto sharpPicturesUnder = [&pack](PicturePolicy policy) {
            return std::ranges::count_if(
                picturesInPdf(Sheet::pdf(pack, {.withAnswers = true, .pictures = policy})),
                hasSharpPixel);
        };
        QCOMPARE(sharpPicturesUnder({0}), 10);
        QCOMPARE(sharpPicturesUnder({3}), 3);
        QCOMPARE(picturesInPdf(Sheet::pdf(pack, {})).size(), 0);
        QVERIFY(std::ranges::none_of(
            picturesInPdf(Sheet::pdf(pack, {.pictures = {0}, .consent = Consent::NotGiven})),
            hasSharpPixel));
    }

    void aThumbnailShowsNoPicture()
    {
        const QImage thumbnail = thumbnailOf(sampleBoard(), {96, 96});
        QVERIFY(!hasSharpPixel(thumbnail));
        QVERIFY(thumbnail != thumbnailOf(Unreadable{}, {96, 96}));
    }

    void aHugePictureIsRefusedByItsHeader()
    {
        QBuffer file;
        QImage wide(20'000, 2, QImage::Format_RGB32);
        wide.fill(Qt::white);
        wide.save(&file, "PNG");
        // What follows the header would be found wanting, if it were decoded.
        const FileError error =
            decodePackPicture(file.data().left(file.data().indexOf("IDAT") + 8)).error();
        QCOMPARE(error.cause, FileError::Cause::PictureTooLarge);
        QCOMPARE(error.found, "20000 x 2");
    }

    void anUnreadablePictureIsNamedAndShowsItsDigit()
    {
        QList<QByteArray> files = stripedPictures();
        files[4].chop(files[4].size() / 2);
        const std::vector<FileError> faults = faultsOfPictures(Pack{.pictures = files});
        QCOMPARE(faults.size(), 1);
        QCOMPARE(faults.front().place.digit, 4);
        QCOMPARE(TilePictures::ofPack(files, Consent::UnderSettings)->tile(4, Showing::Sharp),
                 tilePicture(4, Showing::NumberOnly));
    }

    void anAuthorsPictureIsCroppedToItsMiddle()
    {
        const QTemporaryDir folder;
        QImage wide(3000, 1200, QImage::Format_RGB32);
        wide.fill(Qt::red);
        QPainter(&wide).fillRect(900, 0, 1200, 1200, Qt::blue);
        QVERIFY(wide.save(folder.filePath("wide.jpg"), "PNG"));
        const QImage stored =
            *importPackPicture(folder.filePath("wide.jpg")).then(decodePackPicture);
        QCOMPARE(stored.width(), stored.height());
        QVERIFY(qBlue(stored.pixel(0, 0)) > 240);
    }

    void aCamerasPictureIsTaken()
    {
        const QTemporaryDir folder;
        QImage photograph(8000, 6000, QImage::Format_RGB888);
        photograph.fill(Qt::red);
        QVERIFY(photograph.save(folder.filePath("camera.jpg")));
        const QImage tile =
            *importPackPicture(folder.filePath("camera.jpg")).then(decodePackPicture);
        QCOMPARE(tile.size(), QSize(512, 512));
        QVERIFY(qRed(tile.pixel(9, 9)) > 240 && qGreen(tile.pixel(9, 9)) < 15);
    }

    void aFaultOfAPictureNamesItsDigit()
    {
        QList<QByteArray> files = stripedPictures();
        files[0] = "no picture";
        QVERIFY(PackWords::describe(faultsOfPictures(Pack{.pictures = files}).at(0))
                    .contains("field \"pictures\", digit 0:"));
    }
};

RAYMAZE_TEST(PackPicturesTest)

} // namespace raymaze::test

#include "PackPicturesTest.moc"
