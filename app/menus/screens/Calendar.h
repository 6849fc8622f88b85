#pragma once

#include <QDate>
#include <QFrame>

#include <array>
#include <functional>

class QLabel;

namespace raymaze {

class DayButton;
class MenuButton;

/// A month of days to choose from, each with a dot for every daily game that was finished.
class Calendar : public QFrame {
    Q_OBJECT

public:
    /// `countDone` says how many of a day's games are finished.
    Calendar(int gamesADay, std::function<int(QDate)> countDone);

    /// Chooses that day without sending chosen(). No later one can be chosen.
    void setToday(QDate today);

signals:
    void chosen(QDate day);

private:
    static constexpr int daysAWeek = 7;
    static constexpr int mostWeeks = 6;

    void turnMonth(int months);
    void refresh();

    int m_gamesADay;
    std::function<int(QDate)> m_countDone;
    QDate m_today;
    QDate m_current;
    /// The first day of the month that is shown.
    QDate m_month;
    QLabel* m_title;
    MenuButton* m_later;
    std::array<QLabel*, daysAWeek> m_weekdays{};
    std::array<DayButton*, std::size_t(daysAWeek) * mostWeeks> m_days{};
};

} // namespace raymaze
