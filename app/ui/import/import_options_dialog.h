#pragma once

#include "store/table_library.h"
#include "ui/import/preview_pages.h"

#include <QDialog>
#include <QPointer>
#include <QTimer>

namespace assay {

class Button;
class ImportPreviewer;
class Label;
class OptionsForm;
class Spinner;
struct PreviewOutcome;

/// Every guess of the reader beside a live preview. Accepting reads the table anew.
class ImportOptionsDialog : public QDialog {
    Q_OBJECT

public:
    /// For a table or a pending import. Does nothing for one that has no source.
    static void offer(TableLibrary& library, const QString& name, QWidget* parent,
        ImportPage page = ImportPage::Rows);

    void accept() override;

private:
    ImportOptionsDialog(
        TableLibrary& library, const QString& name, const ImportRequest& request, QWidget* parent);

    QLayout* makeFooter();
    void onEdited();
    void reset();
    void showOutcome(const PreviewOutcome& outcome);
    QString problemWith(const PreviewOutcome& outcome) const;

    QPointer<TableLibrary> m_library;
    QString m_name;
    Source m_source;
    bool m_hasReading = false;
    ImportPreviewer* m_previewer;
    QTimer m_delay;
    OptionsForm* m_form;
    PreviewPages* m_pages;
    Spinner* m_busy;
    Label* m_status;
    Button* m_reset;
    Button* m_apply;
};

} // namespace assay
