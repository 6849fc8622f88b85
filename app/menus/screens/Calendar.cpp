#include "app/menus/screens/Calendar.h"

#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QGridLayout>
#include <QPainter>

namespace raymaze {

class DayButton : public MenuButton {
public:
    QSize sizeHint() const override { return QSize(32, 34) * look::scaled(100) / 100; }
    QSize minimumSizeHint() const override { return sizeHint(); }

    QDate date;
    int done = 0;

protected:
    void paintEvent(QPaintEvent* event) override
    {
        MenuButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const look::Scheme& colours = look::slate();
        const QColor ink = isChecked() ? colours.base : colours.text;
        painter.setFont(look::font(look::Text::Note));
        painter.setPen(isEnabled() ? ink : palette().color(QPalette::Disabled, QPalette::Text));
        painter.drawText(rect().adjusted(0, 0, 0, -look::scaled(7)), Qt::AlignCenter,
                         QString::number(date.day()));
        const double pitch = look::scaled(500) / 100.0;
        painter.setPen(Qt::NoPen);
        painter.setBrush(isChecked() ? ink : colours.gold);
        for (int dot = 0; dot < done; ++dot)
            painter.drawEllipse(
                QPointF(width() / 2.0 + (dot - (done - 1) / 2.0) * pitch, height() - 1.5 * pitch),
                0.4 * pitch, 0.4 * pitch);
    }
};

Calendar::Calendar(int gamesADay, std::function<int(QDate)> countDone)
    : m_gamesADay(gamesADay)
    , m_countDone(std::move(countDone))
    , m_title(look::label(look::Text::Body))
    , m_later(MenuButton::create(fixedText("›"), this, [this] { turnMonth(1); }))
{
    setLiveAccessibleName(this, LIVE_TR("Calendar"));
    MenuButton* earlier = MenuButton::create(fixedText("‹"), this, [this] { turnMonth(-1); });
    setLiveAccessibleName(earlier, LIVE_TR("The month before"));
    setLiveAccessibleName(m_later, LIVE_TR("The month after"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    m_title->setAlignment(Qt::AlignCenter);
    for (MenuButton* button : {earlier, m_later})
        button->setProperty("compact", true);
    grid->addWidget(earlier, 0, 0);
    grid->addWidget(m_title, 0, 1, 1, daysAWeek - 2);
    grid->addWidget(m_later, 0, daysAWeek - 1);
    for (int column = 0; column < daysAWeek; ++column) {
        grid->addWidget(m_weekdays[column] = look::label(look::Text::Note), 1, column,
                        Qt::AlignCenter);
        grid->setColumnStretch(column, 1);
    }
    for (int index = 0; index < std::ssize(m_days); ++index) {
        DayButton* day = m_days[index] = new DayButton;
        day->setCheckable(true);
        grid->addWidget(day, 2 + index / daysAWeek, index % daysAWeek);
        connect(day, &QPushButton::clicked, this, [this, day] {
            m_current = day->date;
            refresh();
            emit chosen(m_current);
        });
    }
    grid->setRowStretch(grid->rowCount(), 1);
    onLanguageChange(this, [this] { refresh(); });
}

void Calendar::setToday(QDate today)
{
    m_today = m_current = today;
    m_month = today.addDays(1 - today.day());
    refresh();
}

void Calendar::turnMonth(int months)
{
    m_month = m_month.addMonths(months);
    refresh();
    announce(*this, m_title->text());
}

void Calendar::refresh()
{
    if (!m_month.isValid())
        return;
    const QLocale language(
        tr("en_GB", "the locale whose names of months and days go with this language"));
    m_title->setText(language.standaloneMonthName(m_month.month()) + u' ' +
                     QString::number(m_month.year()));
    m_later->setEnabled(m_month.addMonths(1) <= m_today);
    const QDate first = m_month.addDays(
        -((m_month.dayOfWeek() - QLocale().firstDayOfWeek() + daysAWeek) % daysAWeek));
    for (int column = 0; column < daysAWeek; ++column)
        m_weekdays[column]->setText(
            language.dayName(first.addDays(column).dayOfWeek(), QLocale::NarrowFormat));
    for (int index = 0; index < std::ssize(m_days); ++index) {
        DayButton& day = *m_days[index];
        day.date = first.addDays(index);
        day.done = m_countDone(day.date);
        day.setVisible(day.date.month() == m_month.month());
        day.setEnabled(day.date <= m_today);
        day.setChecked(day.date == m_current);
        day.setAccessibleName(tr("%1: %2 of %3 done")
                                  .arg(day.date.toString(Qt::ISODate))
                                  .arg(day.done)
                                  .arg(m_gamesADay));
        day.update();
    }
}

} // namespace raymaze
