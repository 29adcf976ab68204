#pragma once

#include "data/profile.h"
#include "data/view.h"

#include <QWidget>

class QBoxLayout;
class QGridLayout;

namespace assay {

class Banner;
class Label;
class ProfileBars;

/// One column's profile, which is always that of all the table's rows.
class ProfilePanel : public QWidget {
    Q_OBJECT

public:
    explicit ProfilePanel(QWidget* parent = nullptr);

    /// `problem` says why there is no profile; without one it is being computed.
    void showColumn(const Table& table, int column, const QString& problem);
    void setView(const RowView& view);
    /// One thing below another, for a narrow and tall panel.
    void setStacked(bool stacked);

signals:
    void filterChosen(const assay::RowFilter& filter);
    void retryRequested();
    void closeRequested();

private:
    QWidget* makeBody();
    void showNote(const Table& table, int column, const QString& problem);
    void showFacts(const Table& table, int column, const std::optional<ColumnProfile>& profile);
    void showBars(const Table& table, int column, const ColumnProfile& profile);

    Label* m_title;
    Label* m_scope;
    Banner* m_note;
    Label* m_estimate;
    ProfileBars* m_histogram;
    QWidget* m_axis;
    Label* m_low;
    Label* m_high;
    QBoxLayout* m_halves;
    QGridLayout* m_facts;
    Label* m_topTitle;
    ProfileBars* m_top;
};

} // namespace assay
