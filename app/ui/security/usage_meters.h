#pragma once

#include "execution/sandbox_limits.h"

#include <QTimer>
#include <QWidget>

#include <optional>

namespace assay {

class Label;
class SandboxStatus;

/// The memory, CPU and disk that a sandbox uses now. It measures only while it is visible.
class UsageMeters : public QWidget {
    Q_OBJECT

public:
    explicit UsageMeters(const SandboxStatus& status, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    class Bar;
    struct Meter {
        Label* value = nullptr;
        Bar* bar = nullptr;

        void set(const QString& text, double share) const;
    };

    Meter addMeter(const QString& title, const char* objectName);
    void measure();
    void display(const SandboxUsage& usage);
    void clear();

    const SandboxStatus& m_status;
    Meter m_memory;
    Meter m_cpu;
    Meter m_disk;
    QTimer m_timer;
    std::optional<SandboxUsage> m_previous;
};

} // namespace assay
