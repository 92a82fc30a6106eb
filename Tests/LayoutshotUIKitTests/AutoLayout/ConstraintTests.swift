import Layoutshot
import LayoutshotUIKit
import Testing

struct ConstraintTests {
    @Test func edgesRoundSeparatelyAndInTheRootsCoordinates() throws {
        try withRootView { root in
            let (a, b, c) = (root.addSized(), root.addSized(), root.addSized())
            root.constrain(
                "|[a]-10-[b(a)]-10-[c(a)]|", "V:|[a]|", "V:|[b]|", "V:|[c]|", views: ["a": a, "b": b, "c": c])
            let inner: UIView = b.addSized(10, 10)
            b.constrain("|-0.3-[inner]", "V:|-0.25-[inner]", views: ["inner": inner])
            expect(a.solvedFrame, 0, 0, 93.5, 200)
            expect(b.frame, 103.5, 0, 93, 200)
            expect(c.frame, 206.5, 0, 93.5, 200)
            // 103.33 + 0.3 is nearest to 103.5, where its superview starts.
            expect(inner.frame, 0, 0.5, 10, 10)
        }
    }

    @Test func prioritiesDecideWhoStretchesAndChangesAreFollowed() throws {
        try withRootView { root in
            let (a, b) = (root.addSized(50, 20), root.addSized(70, 20))
            a.setContentHuggingPriority(.defaultLow + 1, for: .horizontal)
            b.setContentCompressionResistancePriority(.defaultHigh - 1, for: .horizontal)
            root.constrain("|[a][b]|", "V:|[a]", "V:|[b]", views: ["a": a, "b": b])
            expect(b.solvedFrame, 50, 0, 250, 20)
            a.size.width = 280
            expect(b.solvedFrame, 280, 0, 20, 20)
            let limit: NSLayoutConstraint = a.widthAnchor.constraint(lessThanOrEqualToConstant: 100)
            limit.isActive = true
            expect(b.solvedFrame, 100, 0, 200, 20)
            limit.constant = 120
            b.layoutIfNeeded()
            expect(b.frame, 120, 0, 180, 20)
            limit.isActive = false
            root.frame.size.width = 400
            expect(b.solvedFrame, 280, 0, 120, 20)
        }
    }

    @Test func multipliersGuidesAndOffsets() throws {
        try withRootView { root in
            let (view, guide) = (root.addSized(), UILayoutGuide())
            root.addLayoutGuide(guide)
            root.constrain("|-20-[g(100)]", "V:|-30-[g]|", views: ["g": guide])
            NSLayoutConstraint.activate([
                view.widthAnchor.constraint(equalTo: guide.widthAnchor, multiplier: 0.5, constant: 10),
                view.heightAnchor.constraint(equalTo: view.widthAnchor, multiplier: 0.25),
                view.centerXAnchor.constraint(equalTo: guide.trailingAnchor),
                root.topAnchor.anchorWithOffset(to: view.topAnchor)
                    .constraint(equalTo: view.bottomAnchor.anchorWithOffset(to: root.bottomAnchor), multiplier: 4),
            ])
            expect(view.solvedFrame, 90, 148, 60, 15)
            expect(guide.layoutFrame, 20, 30, 100, 170)
        }
    }

    @Test func constraintsActOnTheAlignmentRectangle() throws {
        try withRootView { root in
            let view: SizedView = root.addSized(40, 20)
            view.alignmentInsets = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
            root.constrain("|-10-[v]", "V:[v]|", views: ["v": view])
            expect(view.solvedFrame, 8, 179, 46, 24)
        }
    }

    @Test func aPlainViewsBaselinesAreItsEdges() throws {
        try withRootView { root in
            let (a, b) = (root.addSized(10, 30), root.addSized(10, 20))
            root.constrain("|[a][b]", "V:|-50-[a]", views: ["a": a, "b": b])
            b.lastBaselineAnchor.constraint(equalTo: a.firstBaselineAnchor).isActive = true
            expect(b.solvedFrame, 10, 30, 10, 20)
        }
    }

    @Test func leadingMirrorsInRightToLeftAndLeftDoesNot() throws {
        try withRootView { root in
            root.semanticContentAttribute = .forceRightToLeft
            let (a, b, c) = (root.addSized(40, 10), root.addSized(20, 10), root.addSized(20, 10))
            root.constrain("|-5-[a]", "V:|[a][b][c]", views: ["a": a, "b": b, "c": c])
            b.leadingAnchor.constraint(equalToSystemSpacingAfter: a.trailingAnchor, multiplier: 2).isActive = true
            c.leftAnchor.constraint(equalTo: root.leftAnchor, constant: 5).isActive = true
            expect(a.solvedFrame, 255, 0, 40, 10)
            expect(b.frame, 219, 10, 20, 10)
            expect(c.frame, 5, 20, 20, 10)
        }
    }

    @Test func marginsAndTheReadableWidthFollowTheSolvedFrames() throws {
        try withRootView { root in
            root.frame.size.width = 1000
            root.layoutMargins = UIEdgeInsets(top: 10, left: 20, bottom: 30, right: 40)
            let middle: UIView = root.addSized()
            middle.preservesSuperviewLayoutMargins = true
            middle.pinEdges(to: root, inset: 5)
            let (inner, text) = (middle.addSized(10, 10), root.addSized())
            inner.pinEdges(to: middle.layoutMarginsGuide)
            text.pinEdges(to: root.readableContentGuide)
            let fitted: CGSize = root.systemLayoutSizeFitting(
                root.bounds.size, withHorizontalFittingPriority: .required, verticalFittingPriority: .fittingSizeLevel)
            expect(fitted.height, equals: 5 + 8 + 10 + 30)
            expect(inner.solvedFrame, 15, 8, 940, 157)
            expect(text.frame, 20 + 134, 10, 672, 160)
        }
    }

    @Test func aScrollViewsEdgesAreItsContents() throws {
        for usesGuides in [false, true] {
            try withRootView { root in
                let scroll = UIScrollView()
                root.addSubview(scroll)
                scroll.pinEdges(to: root, inset: 10)
                let page: UIView = scroll.addSized(-1, 900)
                if usesGuides { page.pinEdges(to: scroll.contentLayoutGuide) } else { page.pinEdges(to: scroll) }
                page.widthAnchor.constraint(
                    equalTo: usesGuides ? scroll.frameLayoutGuide.widthAnchor : scroll.widthAnchor
                )
                .isActive = true
                expect(page.solvedFrame, 0, 0, 280, 900)
                expect(scroll.contentSize, equals: CGSize(width: 280, height: 900))
            }
        }
    }

    @Test func aViewWithAFrameIsFollowed() throws {
        try withRootView { root in
            let box = UIView(frame: CGRect(x: 10, y: 20, width: 100, height: 50))
            root.addSubview(box)
            let (inside, outside) = (box.addSized(), root.addSized())
            inside.pinEdges(to: box, inset: 5)
            outside.pinEdges(to: inside)
            expect(outside.solvedFrame, 15, 25, 90, 40)
            box.frame = CGRect(x: 0, y: 0, width: 30, height: 30)
            expect(outside.solvedFrame, 5, 5, 20, 20)
        }
    }

    @Test func fittingReachesThroughAFlexibleMask() throws {
        try withRootView { root in
            let content = UIView(frame: root.bounds.insetBy(dx: 10, dy: 0))
            content.autoresizingMask = [.flexibleWidth, .flexibleHeight]
            root.addSubview(content)
            content.addSized(50, 30).pinEdges(to: content, inset: 4)
            expect(
                root.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize), equals: CGSize(width: 78, height: 38))
            let wide: CGSize = root.systemLayoutSizeFitting(
                CGSize(width: 250, height: CGFloat.greatestFiniteMagnitude), withHorizontalFittingPriority: .required,
                verticalFittingPriority: .fittingSizeLevel)
            expect(wide, equals: CGSize(width: 250, height: 38))
            expect(root.frame, 0, 0, 300, 200)
        }
    }

    @Test func withoutConstraintsFittingAsksSizeThatFits() throws {
        final class Manual: UIView {
            override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: 7, height: size.width / 2) }
        }
        try withRootView { _ in
            let size: CGSize = Manual().systemLayoutSizeFitting(
                CGSize(width: 90, height: 0), withHorizontalFittingPriority: .required,
                verticalFittingPriority: .init(50))
            expect(size, equals: CGSize(width: 90, height: 45))
        }
    }

    @Test func leavingASuperviewDropsOnlyTheConstraintsToOutside() throws {
        try withRootView { root in
            let view: UIView = root.addSized()
            root.constrain("|[v]|", "V:|[v]", views: ["v": view])
            view.heightAnchor.constraint(equalToConstant: 9).isActive = true
            expect(root.constraints.count(where: { $0.firstAnchor == view.topAnchor }), equals: 1)
            view.removeFromSuperview()
            expect([root.constraints.count, view.constraints.count], equals: [0, 1])
        }
    }

    @Test func aViewThatSizesItselfWhileItIsLaidOutSettles() throws {
        final class Square: UIView {
            override var intrinsicContentSize: CGSize {
                layoutIfNeeded()
                return CGSize(width: -1, height: bounds.width / 2)
            }

            override func layoutSubviews() {
                super.layoutSubviews()
                invalidateIntrinsicContentSize()
            }
        }
        try withRootView { root in
            let view = Square()
            view.translatesAutoresizingMaskIntoConstraints = false
            root.addSubview(view)
            root.constrain("|[v]|", "V:|[v]", views: ["v": view])
            expect(view.solvedFrame, 0, 0, 300, 150)
        }
    }

    @Test func visualFormatsHaveMarginsMetricsPrioritiesAndAlignment() throws {
        try withRootView { root in
            let (a, b) = (root.addSized(-1, 40), root.addSized(-1, 20))
            root.addConstraints(
                NSLayoutConstraint.constraints(
                    withVisualFormat: "H:|-[a(side)]-[b(>=10,==500@high)]-(>=gap)-|", options: .alignAllCenterY,
                    metrics: ["side": 44, "high": 750.0, "gap": CGFloat(30)], views: ["a": a, "b": b]))
            root.constrain("V:|-(-4)-[a]", views: ["a": a])
            expect(a.solvedFrame, 8, -4, 44, 40)
            expect(b.frame, 60, 6, 210, 20)
        }
    }

    @Test func usesOfTheReleasedStubsStillCompile() throws {
        try withRootView { root in
            let view: UIView = root.addSized()
            let top: NSLayoutAnchor = root.topAnchor
            let guide: UILayoutGuide = root.layoutMarginsGuide
            let stack = UIStackView(arrangedSubviews: [])
            stack.alignment = .bottom
            _ = view.topAnchor.constraint(equalToConstant: 1)
            NSLayoutConstraint.activate([
                view.topAnchor.constraint(equalTo: top, multiplier: 1, constant: 3),
                view.leftAnchor.constraint(equalTo: guide.leftAnchor),
                view.widthAnchor.constraint(equalTo: root.readableContentGuide.widthAnchor, multiplier: 0.5),
                view.heightAnchor.constraint(equalToConstant: 5),
            ])
            expect(view.solvedFrame, 8, 3, 142, 5)
            expect(guide.layoutFrame, 8, 8, 284, 184)
        }
    }
}
