import Foundation
import Layoutshot
import LayoutshotUIKit

extension Benchmarks {
    /// Processor time, since the work is too short to be timed by the clock on a busy machine.
    func constraints() throws {
        let runs: Int = 1000
        let target = CGSize(width: 361, height: 44)
        let times: (making: Double, fitting: Double) = try Scene().runUIKit {
            var making: Double = 0
            var fitting: Double = 0
            for run in 0..<runs {
                let start: Double = Self.processorSeconds
                let cell: UIView = Self.cellOfFiftyConstraints(rowHeight: CGFloat(10 + run % 20))
                let made: Double = Self.processorSeconds
                let size: CGSize = cell.systemLayoutSizeFitting(
                    target, withHorizontalFittingPriority: .required, verticalFittingPriority: .fittingSizeLevel)
                making += made - start
                fitting += Self.processorSeconds - made
                guard size.height == CGFloat(5 * (10 + run % 20) + 48) else { throw BenchmarkError("fitted \(size)") }
            }
            return (making, fitting)
        }.value
        report(
            "Constraints: make a cell of 10 views and 50 constraints", Measurement(seconds: times.making / Double(runs))
        )
        report("Constraints: fit that cell, fresh", Measurement(seconds: times.fitting / Double(runs)))
    }

    private static var processorSeconds: Double { Double(clock()) / Double(CLOCKS_PER_SEC) }

    /// Five rows of a name and a value, with ten constraints in each.
    @MainActor
    private static func cellOfFiftyConstraints(rowHeight: CGFloat) -> UIView {
        let cell = UIView()
        let margins: UILayoutGuide = cell.layoutMarginsGuide
        var above: NSLayoutYAxisAnchor = cell.topAnchor
        for row in 0..<5 {
            let name = SizedView(CGSize(width: 120, height: rowHeight), in: cell)
            let value = SizedView(CGSize(width: 60, height: 9), in: cell)
            name.setContentHuggingPriority(.defaultLow - 1, for: .horizontal)
            let end: NSLayoutConstraint = name.bottomAnchor.constraint(equalTo: margins.bottomAnchor)
            end.priority = UILayoutPriority(row == 4 ? 999 : 1)
            NSLayoutConstraint.activate([
                name.topAnchor.constraint(equalTo: above, constant: 8),
                name.leadingAnchor.constraint(equalTo: margins.leadingAnchor),
                name.widthAnchor.constraint(greaterThanOrEqualTo: cell.widthAnchor, multiplier: 0.3),
                name.bottomAnchor.constraint(lessThanOrEqualTo: margins.bottomAnchor),
                value.leadingAnchor.constraint(equalToSystemSpacingAfter: name.trailingAnchor, multiplier: 1),
                value.trailingAnchor.constraint(equalTo: margins.trailingAnchor),
                value.centerYAnchor.constraint(equalTo: name.centerYAnchor),
                value.widthAnchor.constraint(lessThanOrEqualToConstant: 100),
                value.heightAnchor.constraint(lessThanOrEqualTo: name.heightAnchor),
                end,
            ])
            above = name.bottomAnchor
        }
        return cell
    }
}

private final class SizedView: UIView {
    private var size: CGSize = .zero

    convenience init(_ size: CGSize, in parent: UIView) {
        self.init(frame: .zero)
        self.size = size
        translatesAutoresizingMaskIntoConstraints = false
        parent.addSubview(self)
    }

    override var intrinsicContentSize: CGSize { size }
}
