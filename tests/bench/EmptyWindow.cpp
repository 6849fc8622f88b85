// The yardstick for the start: a Qt program that only shows an empty window.

#include <QApplication>
#include <QTimer>
#include <QWidget>

namespace {

class EmptyWindow : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QTimer::singleShot(0, this, [] { qWarning("complete frame"); });
    }
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    EmptyWindow window;
    window.show();
    return QApplication::exec();
}
