import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { StyleGuideLayout } from '~/ui/style-guide/style-guide-layout';

export default function Layout(): ReactNode {
  return (
    <StyleGuideLayout>
      <Outlet />
    </StyleGuideLayout>
  );
}
