import Foundation
import Layoutshot
import LayoutshotUIKit
import Testing

@MainActor
struct OwnCellTests {
    final class TallCell: UICollectionViewCell {
        var height: CGFloat = 0
        override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: 40, height: height) }
    }

    @Test func drawsEachItemWithItsOwnCell() throws {
        let scene = Scene.rows(10) { cell, item in cell.contentView.backgroundColor = item % 2 == 0 ? .red : .blue }
        let top = try scene.colors()
        #expect([top(150, 50), top(150, 150), top(20, 50)] == [0xFF0000, 0x0000FF, 0xFFFFFF])
        #expect(try scene.colors(at: 100)(150, 50) == 0x0000FF)
        #expect(try scene.warningRules() == [])
    }

    @Test func makesOnlyTheCellsThatAreSeen() throws {
        var made: [Int] = []
        _ = try Scene.rows(100_000) { _, item in made.append(item) }.frames()
        #expect(Set(made) == [0, 1, 2, 3])
    }

    @Test func aCellShowsNothingOfTheItemBeforeIt() throws {
        let scene = Scene.rows(20) { cell, item in if item == 0 { cell.backgroundColor = .red } }
        #expect(try scene.colors(at: 800)(150, 50) == 0xFFFFFF)
    }

    @Test func aCompositionalLayoutFitsTheEstimatedAxisAlone() throws {
        let scene = Scene.rows(4, of: TallCell.self, layout: .selfSizingRows()) {
            $0.height = CGFloat(30 + 10 * $1)
        }
        expect(try scene.frames().screen.cell(2)?.frame, 0, 70, 300, 50)
    }

    @Test func aFlowLayoutFitsBothAxes() throws {
        func fitting() -> UICollectionViewLayout {
            let layout = UICollectionViewFlowLayout()
            layout.estimatedItemSize = UICollectionViewFlowLayout.automaticSize
            return layout
        }
        let scene = Scene.rows(1, of: TallCell.self, layout: fitting()) { cell, _ in cell.height = 30 }
        #expect(try scene.frames().screen.cell(0)?.frame.size == CGSize(width: 40, height: 30))
    }

    @Test func aCustomLayoutIsOfferedBothLengths() throws {
        final class Listening: RowsLayout {
            var size = CGSize(width: 200, height: 100)
            override func shouldInvalidateLayout(
                forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
                withOriginalAttributes original: UICollectionViewLayoutAttributes
            ) -> Bool {
                size = preferred.size
                change = { [size] in $0.frame.size = size }
                return preferred.size != original.size
            }
        }
        let scene = Scene.rows(1, of: TallCell.self, layout: Listening()) { cell, _ in cell.height = 30 }
        expect(try scene.frames().screen.cell(0)?.frame, 10, 0, 40, 30)
    }

    @Test func aNewConstraintOutlivesTheStatementThatMadeIt() {
        let view = UIView()
        weak var width: NSLayoutConstraint?
        width = view.widthAnchor.constraint(equalToConstant: 10)
        width?.isActive = true
        #expect(view.constraints.count == 1)
    }

    @Test func drawsWhatApplyDoesToTheAnchorPoint() throws {
        final class Hinged: UICollectionViewCell {
            override func apply(_ attributes: UICollectionViewLayoutAttributes) {
                backgroundColor = .red
                layer.anchorPoint = CGPoint(x: 0.5, y: 1)
                center.y += 50
            }
        }
        // A half turn about its bottom edge takes the cell from 0...100 to 100...200.
        let turned: @MainActor () -> UICollectionViewLayout = {
            RowsLayout.changing { $0.transform = CGAffineTransform(rotationAngle: .pi) }
        }
        let color = try Scene.rows(1, of: Hinged.self, layout: turned()) { _, _ in }.colors()
        #expect([color(100, 50), color(100, 150)] == [0xFFFFFF, 0xFF0000])
    }

    @Test func aLayoutThatMovesContentViewsHasSeenCellsThatAJumpBringsIn() throws {
        final class Shifting: UICollectionViewFlowLayout {
            override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }
            override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
                let all = super.layoutAttributesForElements(in: rect)
                for each in all ?? [] {
                    collectionView?.cellForItem(at: each.indexPath)?.contentView.transform = .init(
                        translationX: 40, y: 0)
                }
                return all
            }
        }
        let scene = Scene.rows(30, layout: .rows(Shifting())) { cell, _ in cell.contentView.backgroundColor = .red }
        let color = try scene.colors(at: 1000)
        #expect([color(70, 50), color(270, 50)] == [0xFFFFFF, 0xFF0000])
        // A template follows the content view too.
        let frames = try Scene.small(30, layout: .uikit { .rows(Shifting()) }).frames(at: 1000)
        expect(frames.screen.cell(10)?.screenFrame, 90, 0, 200, 100)
        #expect(frames.warnings == [])
    }

    @Test func showsTheSelectedBackgroundOfSelectedCellsAlone() throws {
        let scene = Scene(
            device: .small,
            collectionView: {
                let view = UICollectionView.showing(3, in: .rows()) { cell, _ in
                    cell.selectedBackgroundView = UIView()
                    cell.selectedBackgroundView?.backgroundColor = .red
                    cell.backgroundView = UIView()
                    cell.backgroundView?.backgroundColor = .blue
                }
                view.selectItem(at: IndexPath(item: 1, section: 0), animated: false, scrollPosition: [])
                return view
            })
        let color = try scene.colors()
        #expect([color(150, 50), color(150, 150)] == [0x0000FF, 0xFF0000])
    }

    @Test func aClassDescribesItselfForAReuseIdentifier() {
        #expect(TallCell.description() == "LayoutshotUIKitTests.OwnCellTests.TallCell")
    }

    @Test func aSelectedCellHighlightsItsLabels() throws {
        let cell = UICollectionViewCell()
        let label = UILabel()
        cell.contentView.addSubview(label)
        cell.isSelected = true
        #expect(label.isHighlighted)
        cell.isSelected = false
        #expect(!label.isHighlighted)
    }

    @Test func drawsACollectionViewInsideACell() throws {
        let scene = Scene.rows(1) { cell, _ in
            let layout = UICollectionViewFlowLayout()
            layout.scrollDirection = .horizontal
            layout.itemSize = CGSize(width: 80, height: 100)
            let row = UICollectionView.showing(9, in: layout) { $0.backgroundColor = $1 == 2 ? .red : .blue }
            row.frame = cell.bounds
            cell.contentView.addSubview(row)
        }
        // The cell spans 50...250, and its third item 230...310 until the row clips it.
        let color = try scene.colors()
        #expect(
            [color(60, 50), color(135, 50), color(240, 50), color(260, 50)] == [0x0000FF, 0xFFFFFF, 0xFF0000, 0xFFFFFF])
    }

    @Test func makesSupplementaryAndDecorationViews() throws {
        final class Card: UICollectionReusableView {
            override func didMoveToSuperview() { backgroundColor = .blue }
        }
        let scene = Scene(
            device: .small,
            collectionView: {
                let size = NSCollectionLayoutSize(widthDimension: .absolute(100), heightDimension: .absolute(50))
                let section = NSCollectionLayoutSection(
                    group: .horizontal(layoutSize: size, subitems: [.init(layoutSize: size)]))
                section.boundarySupplementaryItems = [
                    .init(layoutSize: size, elementKind: "title", alignment: .topLeading)
                ]
                section.decorationItems = [.background(elementKind: "card")]
                let layout = UICollectionViewCompositionalLayout(section: section)
                layout.register(Card.self, forDecorationViewOfKind: "card")
                let view = UICollectionView(frame: .zero, collectionViewLayout: layout)
                view.dataSource = view.keep(Registered())
                return view
            })
        let color = try scene.colors()
        #expect([color(50, 25), color(50, 75), color(200, 75)] == [0x00FF00, 0xFF0000, 0x0000FF])
    }

    @Test func listsACellsViewsInFramesJSON() throws {
        final class Badged: UICollectionViewCell { var badge: UIView? }
        let scene = Scene.rows(1, of: Badged.self) { cell, _ in
            cell.badge = cell.contentView.addBox(.red, 10, 20, 30, 40)
            cell.badge?.addBox(.blue, 1, 2, 3, 4).accessibilityIdentifier = "a \"dot\""
            cell.contentView.addBox(.blue, 0, 0, 5, 5).isHidden = true
        }
        let json = try JSONSerialization.jsonObject(with: Data(scene.frames().json.utf8)) as? [String: Any]
        let views = try #require((json?["elements"] as? [[String: Any]])?.first?["views"] as? [[String: Any]])
        #expect(views.map { $0["name"] as? String } == ["Badged", "contentView", "badge", "a \"dot\""])
        #expect(views.last?["class"] as? String == "UIView")
        #expect(views.last?["frame"] as? [Int] == [11, 22, 3, 4])
        #expect(try !Scene.small(1).frames().json.contains("views"))
    }

    @Test func explainsWhatUIKitRaisesOn() {
        func scene(_ make: @escaping @MainActor (UICollectionView, IndexPath) -> UICollectionViewCell) -> Scene {
            Scene(collectionView: {
                let view = UICollectionView(frame: .zero, collectionViewLayout: .rows())
                view.dataSource = view.keep(CellSource(1, make: make))
                return view
            })
        }
        expectError("uikit-dequeue", saying: "'Photo'") {
            try scene { $0.dequeueReusableCell(withReuseIdentifier: "Photo", for: $1) }.frames()
        }
        expectError("uikit-dequeue", saying: "not dequeued") { try scene { _, _ in UICollectionViewCell() }.frames() }
    }

    @Test func aLayoutSceneStillAsksForNoCell() throws {
        let scene = Scene.small(
            layout: .uikit { (view: UICollectionView) in
                view.dataSource = view.keep(CellSource(2) { _, _ in fatalError("a cell was asked for") })
                return .rows()
            })
        #expect(try scene.frames().screen.elements.count == 2)
    }
}

private final class Registered: NSObject, UICollectionViewDataSource {
    let cells = UICollectionView.CellRegistration<UICollectionViewCell, UIColor> { cell, _, color in
        cell.backgroundColor = color
    }
    let titles = UICollectionView.SupplementaryRegistration<UICollectionReusableView>(elementKind: "title") {
        view, _, _ in
        view.backgroundColor = .green
    }

    func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 1 }

    func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
        view.dequeueConfiguredReusableCell(using: cells, for: path, item: .red)
    }

    func collectionView(_ view: UICollectionView, viewForSupplementaryElementOfKind kind: String, at path: IndexPath)
        -> UICollectionReusableView
    {
        view.dequeueConfiguredReusableSupplementary(using: titles, for: path)
    }

    @Test func aSelfSizedCellSeesItsContentsFramesWhenItIsLaidOut() throws {
        final class CapsuleCell: UICollectionViewCell {
            let plate = UIView()

            override func layoutSubviews() {
                super.layoutSubviews()
                plate.layer.cornerRadius = plate.bounds.midY
            }
        }
        let scene = Scene.rows(1, of: CapsuleCell.self, layout: .selfSizingRows()) { cell, _ in
            cell.plate.backgroundColor = .red
            cell.plate.translatesAutoresizingMaskIntoConstraints = false
            cell.contentView.addSubview(cell.plate)
            for format in ["H:|[plate]|", "V:|[plate(60)]|"] {
                NSLayoutConstraint.activate(
                    NSLayoutConstraint.constraints(withVisualFormat: format, metrics: nil, views: ["plate": cell.plate])
                )
            }
        }
        let color = try scene.colors()
        #expect([color(4, 4), color(4, 30)] == [0xFFFFFF, 0xFF0000])
    }
}
