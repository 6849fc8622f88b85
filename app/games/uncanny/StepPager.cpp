#include "app/games/uncanny/StepPager.h"

#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"

#include <QBoxLayout>

namespace raymaze {

StepPager::StepPager()
    : m_back(MenuButton::create(LIVE_TR("Back"), this, &StepPager::backRequested))
    , m_next(MenuButton::create({}, this, &StepPager::nextRequested, MenuButton::Weight::Primary))
    , m_count(look::label(look::Text::Note))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_back);
    row->addWidget(m_count, 1, Qt::AlignCenter);
    row->addWidget(m_next);
    m_count->setWordWrap(false);
    for (MenuButton* button : {m_back, m_next}) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setProperty("slim", true);
    }
}

void StepPager::showPlace(int step, int count)
{
    setVisible(count > 1);
    m_back->show();
    m_back->setEnabled(step > 0);
    m_next->setLiveText(LIVE_TR("Next step"));
    m_next->setEnabled(step + 1 < count);
    m_count->show();
    m_count->setLiveText([step, count] { return tr("%1 of %2").arg(step + 1).arg(count); });
}

void StepPager::showOffer(const LiveText& text)
{
    show();
    m_back->hide();
    m_count->hide();
    m_next->setLiveText(text);
    m_next->setEnabled(true);
}

} // namespace raymaze
