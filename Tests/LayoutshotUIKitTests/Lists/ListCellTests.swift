import Layoutshot
import Testing

@testable import LayoutshotUIKit

/// The figures are those reported for iOS 26 at 2x, where a line of body text is 20.5 high.
@MainActor
struct ListCellTests {
    @Test func oneLineIsCentredInARowOf52() throws {
        let cell = try ListScreen().cell()
        #expect(cell.bounds.height == 52 && cell.part("text") == CGRect(x: 16, y: 16, width: 343, height: 20.5))
    }

    @Test(arguments: [(SystemVersion.v26, 68.5), (.v18, 11 + 20.5 + 3 + 18 + 11)] as [(SystemVersion, CGFloat)])
    func aSubtitleLiesUnderTheText(os: SystemVersion, height: CGFloat) throws {
        let screen = ListScreen { _, content, _ in content.secondaryText = "Detail" }
        screen.change = { $0.os = os }
        #expect(try screen.cell().bounds.height == height)
    }

    @Test(arguments: [
        (TextSize.large, "On", true), (.ax1, "On", false), (.large, String(repeating: "On ", count: 20), false),
    ])
    func aValueLiesBesideTheTextWhereThereIsRoom(size: TextSize, value: String, isBeside: Bool) throws {
        let screen = ListScreen { _, content, _ in
            content = .valueCell()
            content.text = "Wi-Fi"
            content.secondaryText = value
        }
        screen.change = { $0.textSize = size }
        let cell = try screen.cell()
        #expect((cell.part("secondaryText").minY == cell.part("text").minY) == isBeside)
        #expect(cell.part("secondaryText").maxX == 359)
    }

    @Test func aSymbolTakesTheStandardRoomAndTheSeparatorFollowsTheText() throws {
        let cell = try ListScreen { _, content, _ in content.image = UIImage(systemName: "star") }.cell()
        #expect(cell.part("text").minX == 56 && cell.bounds.height == 52 && cell.separatorInsets.leading == 56)
    }

    @Test func trailingAccessoriesKeepTheSystemsOrder() throws {
        let custom = UIView(frame: CGRect(x: 0, y: 0, width: 40, height: 10))
        let cell = try ListScreen(.insetGrouped) { cell, _, _ in
            cell.accessories = [
                .disclosureIndicator(), .customView(configuration: .init(customView: custom, placement: .trailing())),
                .checkmark(), .reorder(),
            ]
        }.cell()
        #expect(cell.part("disclosureIndicator") == CGRect(x: 313, y: 19, width: 14, height: 14))
        #expect(cell.part("checkmark").minX == 283.5 && cell.part("reorder").isNull)
        #expect(custom.frame.maxX == 281 - 8 && cell.contentView.frame.maxX == custom.frame.minX)
    }

    @Test func editingShowsItsAccessoriesAndMovesTheContent() throws {
        final class EditingCell: UICollectionViewListCell {
            override var configurationState: UICellConfigurationState {
                var state = super.configurationState
                state.isEditing = true
                return state
            }
        }
        try Scene(device: Device(width: 375, height: 400)).runUIKit {
            let cell = EditingCell(frame: CGRect(x: 0, y: 0, width: 375, height: 52))
            cell.accessories = [.delete(), .checkmark(displayed: .whenNotEditing)]
            cell.layoutIfNeeded()
            #expect(cell.part("delete") == CGRect(x: 15, y: 13, width: 26, height: 26) && cell.part("checkmark").isNull)
            #expect(cell.contentView.frame.minX == 40)
        }
    }

    @Test func rightToLeftMirrorsTheRow() throws {
        let screen = ListScreen { cell, _, _ in cell.accessories = [.disclosureIndicator()] }
        screen.change = { $0.direction = .rightToLeft }
        #expect(try screen.cell().part("disclosureIndicator").minX == 16 && screen.cell().part("text").maxX == 359)
    }

    @Test(arguments: [false, true]) func anOutlineIndentsAllButAHeadersChildren(hasHeader: Bool) throws {
        let screen = ListScreen()
        screen.list.headerMode = hasHeader ? .firstItemInSection : .none
        screen.tree.append([1], to: 0)
        screen.tree.append([2], to: 1)
        screen.tree.expand([0, 1])
        #expect(try [1, 2].map { try screen.cell($0).part("text").minX } == (hasHeader ? [16, 26] : [26, 36]))
        #expect(try screen.cell(0).bounds.height == (hasHeader ? 44.5 : 52))
    }

    @Test func aTapOnAHeaderDisclosureExpandsIt() throws {
        let screen = ListScreen(count: 2) { cell, _, item in
            cell.accessories = [.outlineDisclosure(options: .init(style: item == 0 ? .header : .cell))]
        }
        screen.tree.append([5], to: 0)
        screen.prepare = { view in
            view.frame = CGRect(x: 0, y: 0, width: 375, height: 400)
            view.layoutIfNeeded()
            #expect(!view.toggleOutline(at: [0, 1]) && view.toggleOutline(at: [0, 0]))
        }
        #expect(try screen.cell(5).indentationLevel == 1)
    }

    @Test func ownConstraintsToTheMarginsMayBeLowerThanAStandardRow() throws {
        let cell = try ListScreen { cell, _, _ in
            cell.contentView.addSized(50, 20).pinEdges(to: cell.contentView.layoutMarginsGuide)
        }.cell()
        #expect(cell.contentView.subviews[0].frame == CGRect(x: 16, y: 15, width: 343, height: 20))
    }

    @Test func aContentViewSizesItselfUnderConstraintsAndItsGuideMovesTheSeparator() throws {
        let cell = try ListScreen { cell, content, _ in
            content.text = "One\nTwo"
            content.directionalLayoutMargins.leading = 70
            let view = UIListContentView(configuration: content)
            cell.contentView.addSubview(view)
            view.pinEdges(to: cell.contentView)
            view.textLayoutGuide?.leadingAnchor.constraint(equalTo: cell.separatorLayoutGuide.leadingAnchor).isActive =
                true
        }.cell()
        #expect(cell.bounds.height == 15 + 42.5 + 15 && cell.separatorInsets.leading == 70)
    }

    @Test func anInsetBlockIsRoundedAndASelectedRowIsGrey() throws {
        let screen = ListScreen(.insetGrouped, count: 3)
        screen.prepare = { $0.selectItem(at: [0, 1], animated: false, scrollPosition: []) }
        let color = try screen.colors()
        #expect(
            [color(17, 36), color(17, 85), color(17, 110), color(17, 190)] == [0xF2F2F7, 0xFFFFFF, 0xD1D1D6, 0xF2F2F7])
    }

    @Test func aHandlerHidesMovesAndColoursSeparators() throws {
        let screen = ListScreen(.grouped, count: 3)
        screen.list.itemSeparatorHandler = { path, given in
            var own = given
            own.color = .red
            if path.item == 1 { own.topSeparatorVisibility = .hidden }
            if path.item == 2 { own.bottomSeparatorVisibility = .visible }
            if path.item == 2 { own.bottomSeparatorInsets.leading = 0 }
            return own
        }
        let color = try screen.colors()
        #expect(
            [color(99, 86), color(5, 138), color(99, 138), color(5, 190)] == [0xFFFFFF, 0xFFFFFF, 0xFF0000, 0xFF0000])
    }
}
