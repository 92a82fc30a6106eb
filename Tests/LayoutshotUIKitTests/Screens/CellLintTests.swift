import Foundation
import Layoutshot
import LayoutshotUIKit
import Testing

@testable import LayoutshotLint

/// 200 x 100 in `Scene.rows`, so four fill the screen.
class ProductCell: UICollectionViewCell {
    let nameLabel = UILabel(frame: CGRect(x: 0, y: 0, width: 200, height: 30))
    let priceLabel = UILabel(frame: CGRect(x: 0, y: 30, width: 100, height: 30))
    let badge = UIView(frame: CGRect(x: 170, y: 70, width: 20, height: 20))
    let photo = UIImageView(frame: CGRect(x: 0, y: 60, width: 40, height: 40))

    override init(frame: CGRect) {
        super.init(frame: frame)
        nameLabel.text = "Lamp"
        badge.backgroundColor = .red
        [nameLabel, priceLabel, badge, photo].forEach(contentView.addSubview)
    }

    required init?(coder: NSCoder) { nil }
}

@MainActor
struct CellLintTests {
    private func lint(_ configure: @escaping @MainActor (ProductCell) -> Void) throws -> LintReport {
        try Scene.rows(3) { (cell: ProductCell, _) in configure(cell) }.lint()
    }

    @Test func aSoundCellIsClean() throws {
        #expect(try lint { $0.priceLabel.text = "$24.00" }.isClean)
    }

    @Test func aTruncatedLabelIsNamedOnceForAllItems() throws {
        let report = try lint { $0.priceLabel.text = "Twenty-four dollars and no cents" }
        #expect(report.findings.map(\.rule) == [.textTruncated])
        #expect(report.findings.first?.view == "priceLabel")
        #expect(report.text.contains("ProductCell's priceLabel in cell 0.0 shows 'Twenty-four"))
        #expect(report.text.contains("numberOfLines = 0"))
    }

    @Test func aLabelThatIsTooLowForItsLineIsTruncated() throws {
        let report = try lint { $0.nameLabel.frame.size.height = 8 }
        #expect(report.findings.map(\.view) == ["nameLabel"])
    }

    @Test func aSubviewOutsideItsCellIsNamedWithTheDistance() throws {
        let report = try lint { $0.badge.frame.origin = CGPoint(x: 192, y: -5) }
        #expect(report.viewFindings.map(\.rule) == [.outsideCell])
        #expect(!report.isClean)
        #expect(
            report.text.contains("badge in cell 0.0 reaches 5 pt past the top and 12 pt past the right of 200 x 100"))
    }

    @Test func whatIsCroppedHiddenOrTransformedOnPurposeIsLeftAlone() throws {
        let ways: [@MainActor (ProductCell) -> Void] = [
            { $0.contentView.clipsToBounds = true }, { $0.badge.isHidden = true }, { $0.badge.backgroundColor = nil },
            { $0.badge.transform = CGAffineTransform(rotationAngle: 1) },
        ]
        for way in ways {
            let report = try lint {
                $0.badge.frame.origin.x = 192
                way($0)
            }
            #expect(report.isClean, "\(report)")
        }
    }

    @Test func textThatTheCellCutsOffIsAFinding() throws {
        let report = try lint {
            $0.clipsToBounds = true
            $0.nameLabel.frame.origin.y = 90
        }
        #expect(report.viewFindings.map(\.view) == ["nameLabel"])
        #expect(report.text.contains("and is cut off"))
    }

    @Test func aFillingImageThatIsNotClippedSpills() throws {
        let report = try lint {
            $0.photo.contentMode = .scaleAspectFill
            $0.photo.image = UIGraphicsImageRenderer(size: CGSize(width: 20, height: 10)).image {
                UIColor.blue.setFill()
                $0.fill(CGRect(x: 0, y: 0, width: 20, height: 10))
            }
        }
        #expect(report.text.contains("photo in cell 0.0 reaches 20 pt past the left"))
        #expect(report.text.contains("set clipsToBounds on photo"))
    }

    @Test func conflictingConstraintsAreOneFinding() throws {
        let report = try lint {
            $0.badge.translatesAutoresizingMaskIntoConstraints = false
            NSLayoutConstraint.activate([
                $0.badge.topAnchor.constraint(equalTo: $0.contentView.topAnchor),
                $0.badge.leftAnchor.constraint(equalTo: $0.contentView.leftAnchor),
                $0.badge.heightAnchor.constraint(equalToConstant: 20),
                $0.badge.widthAnchor.constraint(equalToConstant: 20),
                $0.badge.widthAnchor.constraint(equalToConstant: 30),
            ])
        }
        #expect(report.viewFindings.map(\.rule) == [.conflictingConstraints])
        #expect(report.viewFindings.first?.view == "badge")
        #expect(report.viewFindings.first?.sections == [0])
        #expect(report.notes.map(\.rule) == ["cell-reuse"])
    }

    @Test func aConflictIsMarkedWhereItsCellIsShown() throws {
        let scene = Scene.rows(3, layout: .selfSizingRows()) { (cell: ProductCell, item) in
            cell.contentView.heightAnchor.constraint(equalToConstant: 100).isActive = true
            guard item == 2 else { return }
            cell.badge.translatesAutoresizingMaskIntoConstraints = false
            NSLayoutConstraint.activate([
                cell.badge.topAnchor.constraint(equalTo: cell.contentView.topAnchor),
                cell.badge.leftAnchor.constraint(equalTo: cell.contentView.leftAnchor),
                cell.badge.heightAnchor.constraint(equalToConstant: 20),
                cell.badge.widthAnchor.constraint(equalToConstant: 20),
                cell.badge.widthAnchor.constraint(equalToConstant: 30),
            ])
        }
        let finding = try #require(try scene.lint().entries.first { $0.diagnostic.rule == "conflicting-constraints" })
        #expect(finding.evidence.observation.marks.map(\.minY) == [200])
    }

    @Test func anAmbiguousViewIsAFinding() throws {
        let report = try lint {
            $0.badge.translatesAutoresizingMaskIntoConstraints = false
            NSLayoutConstraint.activate([
                $0.badge.topAnchor.constraint(equalTo: $0.contentView.topAnchor),
                $0.badge.heightAnchor.constraint(equalToConstant: 20),
                $0.badge.widthAnchor.constraint(equalToConstant: 20),
            ])
        }
        #expect(report.viewFindings.map(\.rule) == [.ambiguousLayout])
        #expect(report.viewFindings.first?.view == "badge")
    }

    @Test func aSilenceNamesOneView() throws {
        var scene = Scene.rows(3) { (cell: ProductCell, _) in
            cell.badge.frame.origin.x = 192
            cell.nameLabel.text = String(repeating: "Lamp ", count: 20)
            cell.priceLabel.text = cell.nameLabel.text
        }
        scene.lint.silence(.outsideCell, view: "badge", reason: "It hangs over the corner.")
        scene.lint.silence(.textTruncated, view: "nameLabel", reason: "Long names are cut on purpose.")
        let report: LintReport = try scene.lint()
        for finding in report.viewFindings { print(finding.rule, finding.view, finding.property ?? "") }
        for scroll in report.reuse { print(scroll.created, scroll.reused) }

        #expect(report.findings.map(\.view) == ["priceLabel"])
        #expect(report.viewFindings.isEmpty)
        #expect(report.silencedCount == 2)
        scene.lint.silence(.staleAfterReuse, view: "photo", reason: "None.")
        #expect(try scene.lint().text.contains("stale-after-reuse is silenced for photo, but"))
        scene.lint.silence(.ambiguousLayout, reason: " ")
        #expect(throws: LayoutshotError.self) { try scene.lint() }
    }

    @Test func oneViewAloneIsCheckedWithoutAScroll() throws {
        let scene = Scene(
            device: .small,
            view: {
                let cell = ProductCell(frame: CGRect(x: 0, y: 0, width: 300, height: 80))
                return cell
            })
        let report = try scene.lint()
        #expect(report.text.contains("reaches 10 pt past the bottom of 300 x 80"))
        #expect(report.reuse.isEmpty)
        #expect(!report.json.contains("\"reuse\""))
    }
}
