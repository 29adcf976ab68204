#pragma once

#include "data/table.h"
#include "ui/widgets/grid_view.h"

namespace assay {

/// The first rows of a table that is not stored yet, under its columns' names and types.
class SampleGrid : public GridView {
    Q_OBJECT

public:
    explicit SampleGrid(QWidget* parent = nullptr);

    void setTable(const Table& table);

private:
    class Model;
    Model* m_model;
};

} // namespace assay
