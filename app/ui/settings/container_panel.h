#pragma once

#include "execution/container.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLineEdit;

namespace assay {

class Banner;
class Button;
class Label;
class ProgressLine;

/// Chooses the container engine and image, tries them, and builds the image.
class ContainerPanel : public QWidget {
    Q_OBJECT

public:
    ContainerPanel(Settings& settings, Result<Runtime> runtime);

private:
    void layOut();
    ContainerSettings entered() const;
    /// Stores what is entered, if it is valid, and says what stands in the way.
    void apply();
    void test();
    void build();
    /// Returns the object whose end cancels the work.
    QObject* beginWork(const QString& text);
    void endWork(const Result<QString>& outcome);
    void showOutcome(const Result<QString>& outcome);
    void setBusy(bool busy);

    Settings& m_settings;
    Result<Runtime> m_runtime;
    QComboBox* m_engine;
    Label* m_found;
    QLineEdit* m_image;
    QLineEdit* m_options;
    Button* m_test;
    Button* m_build;
    ProgressLine* m_progress;
    Banner* m_outcome;
    QPointer<QObject> m_work;
};

} // namespace assay
