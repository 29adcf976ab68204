#pragma once

#include "ui/chat/row.h"

class QVBoxLayout;

namespace assay {

class Banner;
class ChangedFiles;
class CodeView;
class InstallOffer;
class StepHeader;
class StepOutputs;
class StepWarnings;

/// A step's card, with its code, results and charts.
class StepRow : public Row {
    Q_OBJECT

public:
    explicit StepRow(Conversation& conversation);

    void present(const Item& item, const RowPlace& place) override;
    bool isEditing() const override;
    QString unsentEdit() const override;
    void resumeEditing(const QString& text) override;
    bool isExpanded() const { return m_expanded; }

private:
    void refresh();
    void presentCode();
    void presentBanner();
    void presentWarnings();
    void presentInstallOffer();
    void offerTables();
    void exportTable(qsizetype output, const QJsonObject& shown);
    void presentBar();
    void setEditing(bool editing);
    QString shownCode() const;
    void rerun(const QString& code);

    Item m_item;
    RowPlace m_place;
    bool m_expanded = true;
    bool m_editing = false;
    StepHeader* m_header;
    QWidget* m_body;
    QVBoxLayout* m_bodyLayout;
    QVBoxLayout* m_cardLayout;
    StepOutputs* m_outputs;
    ChangedFiles* m_files;
    CodeView* m_code = nullptr;
    Banner* m_banner = nullptr;
    QString m_bannerKey;
    StepWarnings* m_warnings = nullptr;
    qint64 m_warnedRevisionId = 0;
    InstallOffer* m_offer = nullptr;
    QWidget* m_bar = nullptr; ///< Asks to run the edited code, or to approve Claude's.
};

} // namespace assay
