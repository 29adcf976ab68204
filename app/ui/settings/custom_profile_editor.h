#pragma once

#include "execution/profile.h"

#include <QWidget>

class QFormLayout;

namespace assay {

/// Edits the Custom profile. It has no margins, and scrolls nothing.
class CustomProfileEditor : public QWidget {
    Q_OBJECT

public:
    explicit CustomProfileEditor(Profile profile, QWidget* parent = nullptr);

signals:
    /// After each finished edit. What was typed has been checked.
    void changed(const assay::Profile& profile);

private:
    void addLimits(QFormLayout& form);
    void addFolders(QFormLayout& form);
    void addDomains(QFormLayout& form);

    Profile m_profile;
};

} // namespace assay
