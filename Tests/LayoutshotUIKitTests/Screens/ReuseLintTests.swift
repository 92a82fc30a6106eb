import Foundation
import Layoutshot
import LayoutshotUIKit
import TestSupport
import Testing

private final class ResettingCell: ProductCell {
    override func prepareForReuse() {
        super.prepareForReuse()
        priceLabel.text = nil
    }
}

private final class OverResettingCell: ProductCell {
    override func prepareForReuse() { nameLabel.text = nil }
}

private final class FittedCell: UICollectionViewCell {
    let bar = UIView()
    lazy var height: NSLayoutConstraint = bar.heightAnchor.constraint(equalToConstant: 90)
    lazy var indent: NSLayoutConstraint = bar.leftAnchor.constraint(equalTo: contentView.leftAnchor)

    override init(frame: CGRect) {
        super.init(frame: frame)
        bar.backgroundColor = .blue
        bar.translatesAutoresizingMaskIntoConstraints = false
        contentView.addSubview(bar)
        height.priority = .defaultHigh
        NSLayoutConstraint.activate([
            height, indent, bar.widthAnchor.constraint(equalToConstant: 50),
            bar.topAnchor.constraint(equalTo: contentView.topAnchor),
            bar.bottomAnchor.constraint(equalTo: contentView.bottomAnchor),
        ])
    }

    required init?(coder: NSCoder) { nil }
}

@MainActor
struct ReuseLintTests {
    private func stale(_ special: @escaping @MainActor (ProductCell) -> Void) throws -> [String] {
        try stale(ProductCell.self, special)
    }

    /// Only item 1 is given to `special`.
    private func stale<Cell: ProductCell>(_: Cell.Type, _ special: @escaping @MainActor (Cell) -> Void)
        throws -> [String]
    {
        names(in: try Scene.rows(7) { (cell: Cell, item) in if item == 1 { special(cell) } }.lint())
    }

    private func names(in report: LintReport) -> [String] {
        report.viewFindings.filter { $0.rule == .staleAfterReuse }.map { "\($0.view).\($0.property ?? "")" }
    }

    @Test func thePropertyThatWasNotResetIsNamed() throws {
        #expect(try stale { $0.priceLabel.text = "$5" } == ["priceLabel.text"])
        #expect(try stale { $0.nameLabel.textColor = .red } == ["nameLabel.textColor"])
        #expect(try stale { $0.badge.isHidden = true } == ["badge.isHidden"])
        #expect(try stale { $0.contentView.alpha = 0 } == ["contentView.alpha"])
        #expect(try stale { $0.photo.image = UIImage(systemName: "star") } == ["photo.image"])
        #expect(try stale { $0.backgroundColor = .yellow } == ["ProductCell.backgroundColor"])
        #expect(try stale { $0.badge.frame.origin.x = 100 } == ["badge.frame"])
        #expect(try stale { $0.contentView.addBox(.blue, 0, 0, 5, 5) } == ["UIView.superview"])
        #expect(try stale { $0.badge.removeFromSuperview() } == ["badge.superview"])
    }

    @Test func whatCannotBeSeenOrIsResetByUIKitIsNoFinding() throws {
        #expect(try stale { $0.priceLabel.textColor = .red } == [])
        #expect(try stale { $0.photo.isHidden = true } == [])
        #expect(try stale { $0.alpha = 0.5 } == [])
        #expect(
            try stale {
                $0.nameLabel.highlightedTextColor = .red
                $0.isSelected = true
            } == [])
    }

    @Test func prepareForReuseIsCalled() throws {
        #expect(try stale(ResettingCell.self) { $0.priceLabel.text = "$5" } == [])
        #expect(try stale(OverResettingCell.self) { _ in } == ["nameLabel.text"])
    }

    @Test func theMessageTheJSONAndThePictureShowIt() throws {
        let report = try Scene.rows(10) { (cell: ProductCell, item) in if item == 0 { cell.badge.isHidden = true } }
            .lint()
        // Item 0 leaves at offset 100, and item 5 is the next to come, at 150.
        #expect(
            report.text.contains(
                "ProductCell's badge in cell 0.5 has isHidden = true after reuse from cell 0.0, and false when new"))
        let json = try #require(try JSONSerialization.jsonObject(with: Data(report.json.utf8)) as? [String: Any])
        let first = try #require((json["diagnostics"] as? [[String: Any]])?.first)
        #expect(json["version"] as? Int == 1)
        #expect(
            ["rule", "view", "property"].map { first[$0] as? String } == ["stale-after-reuse", "badge", "isHidden"])
        #expect((json["reuse"] as? [[String: Any]])?.first?["created"] as? Int == 5)
        let folder = try ScratchFolder()
        try report.render(to: folder["findings.svg"].path)
        #expect(FileManager.default.fileExists(atPath: folder["findings.svg"].path))
    }

    /// At most five rows of 100 show in 400. Of the appearances, `count` are on the way down and `count - 4` on the way up.
    @Test(arguments: [7, 14])
    func aScrollCreatesOneScreenOfCellsHoweverLongItIs(count: Int) throws {
        let report = try Scene.rows(count) { (_: ProductCell, _) in }.lint()
        #expect(report.reuse.map(\.created) == [5])
        #expect(report.reuse.map(\.reused) == [2 * count - 4 - 5])
        #expect(report.text.contains("created 5 cells and reused them \(2 * count - 9) times"))
    }

    @Test func cellsThatSizeThemselvesAreReusedToo() throws {
        func lint(_ configure: @escaping @MainActor (FittedCell, Int) -> Void) throws -> LintReport {
            try Scene.rows(12, layout: .selfSizingRows(), configure: configure).lint()
        }
        let sound = try lint { cell, item in cell.height.constant = item.isMultiple(of: 2) ? 80 : 120 }
        #expect(sound.isClean, "\(sound)")
        #expect(sound.reuse.map(\.created) == [5])
        #expect(names(in: try lint { cell, item in if item == 1 { cell.indent.constant = 20 } }) == ["bar.frame"])
    }

    @Test func aRowIsScrolledSideways() throws {
        func carousel() -> UICollectionViewLayout {
            let size = NSCollectionLayoutSize(widthDimension: .absolute(200), heightDimension: .absolute(100))
            let section = NSCollectionLayoutSection(
                group: .horizontal(layoutSize: size, subitems: [.init(layoutSize: size)]))
            section.orthogonalScrollingBehavior = .continuous
            return UICollectionViewCompositionalLayout(section: section)
        }
        let scene = Scene.rows(8, layout: carousel()) { (cell: ProductCell, item) in
            if item == 4 { cell.badge.isHidden = true }
        }
        #expect(names(in: try scene.lint()) == ["badge.isHidden"])
    }

    @Test func aListCellsAccessoriesAreNamed() throws {
        let list = UICollectionLayoutListConfiguration(appearance: .plain)
        func lint(resets: Bool) throws -> LintReport {
            try Scene.rows(16, layout: UICollectionViewCompositionalLayout.list(using: list)) {
                (cell: UICollectionViewListCell, item) in
                var content = cell.defaultContentConfiguration()
                content.text = "Row \(item)"
                content.secondaryText = item.isMultiple(of: 3) ? "More" : nil
                content.image = item.isMultiple(of: 4) ? UIImage(systemName: "star") : nil
                cell.contentConfiguration = content
                if item == 1 || resets { cell.accessories = item == 1 ? [.checkmark()] : [] }
            }.lint()
        }
        #expect(names(in: try lint(resets: true)) == [])
        #expect(names(in: try lint(resets: false)) == ["UICollectionViewListCell.accessories"])
    }

    @Test func randomNumbersAndCountersAreNoFindings() throws {
        var counter = 0
        let scene = Scene.rows(10) { (cell: ProductCell, _) in
            counter += 1
            cell.priceLabel.text = "\(counter)"
            cell.nameLabel.text = "\(_Scene.random { Int.random(in: 0..<2, using: &$0) })"
        }
        #expect(names(in: try scene.lint()) == [])
    }

    @Test func picturesStillUseNewCells() throws {
        let scene = Scene.rows(10) { (cell: ProductCell, item) in if item < 5 { cell.badge.isHidden = true } }
        #expect(try !scene.lint().isClean)
        #expect(try scene.colors(at: .bottom)(230, 380) == 0xFF0000)
    }
}
